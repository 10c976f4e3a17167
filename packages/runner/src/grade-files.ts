import type { StoredTrial } from '@vibegate/results';
import { scoreAttempt } from '@vibegate/scorer';
import type { Environment } from './environment.ts';

type Files = Readonly<Record<string, string>>;
type Grade = Pick<
  StoredTrial,
  'isEmpty' | 'findings' | 'uses' | 'masked' | 'masks' | 'scores' | 'deductions'
>;

const SOURCE_FILE = /\.([jt]sx|[cm]?[jt]s|css)$|(?<!(^|\/)(tsconfig[^/]*|package(-lock)?))\.json$/;

/** Only these are checked and published: a tsconfig or package.json of the agent's own must not sway its grade. */
export function sourceFiles(written: Files): Files {
  return Object.fromEntries(
    Object.entries(written).filter(([path]) => SOURCE_FILE.test(path) && !/(^|\/)\./.test(path)),
  );
}

/** A trial that did not complete gets no score, whatever it wrote. */
export async function gradeFiles(
  { checker, target, hasEntry }: Environment,
  outcome: StoredTrial['outcome'],
  files: Files,
): Promise<Grade> {
  if (outcome !== 'completed') {
    return { isEmpty: Object.keys(files).length === 0, findings: [], uses: [], masked: [], scores: null };
  }
  // Scratch files beside no entry file are no answer, however clean they are.
  const isAnswer = hasEntry || target.entry in files;
  const { checked, scores, deductions } = await scoreAttempt(checker, isAnswer ? files : {});
  // A target that asks for a `.ts` file asks for no interface.
  const applies = (dimension: string): boolean =>
    dimension !== 'accessibility' || target.entry.endsWith('.tsx');
  return {
    ...checked,
    scores: Object.fromEntries(Object.entries(scores).filter(([dimension]) => applies(dimension))),
    deductions: deductions.filter(({ dimension }) => applies(dimension)),
  };
}
