import { openUiChecker } from '../../../checker/src/testing/ui-project.ts';
import { scoreAttempt } from '../index.ts';

/** A page around some JSX, with enough in it to be no stub. */
export function page(jsx, top = '') {
  return `${top}
export default function Page({ rows, go, on, rest, id }) {
  return <main id="page" lang="en" dir="ltr">${jsx}</main>;
}`;
}

/** Scores a page's text, or a map of files. */
export async function openScorer() {
  const checker = await openUiChecker();
  const score = (attempt) =>
    scoreAttempt(checker, typeof attempt === 'string' ? { 'page.tsx': attempt } : attempt);
  return { checker, score };
}

export function rulesOf({ deductions }, dimension) {
  return deductions
    .filter((each) => each.dimension === dimension && each.rule !== 'overhead')
    .map(({ rule }) => rule);
}
