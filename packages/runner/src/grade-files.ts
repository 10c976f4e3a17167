import type { Rendering } from '@vibegate/preview';
import type { StoredTrial } from '@vibegate/results';
import { scoreAttempt, scoreRendering } from '@vibegate/scorer';
import type { Environment } from './environment.ts';
import { linkCauses } from './link-causes.ts';

type Files = Readonly<Record<string, string>>;
type Grade = Pick<
  StoredTrial,
  'isEmpty' | 'findings' | 'uses' | 'masked' | 'masks' | 'scores' | 'deductions' | 'rendering'
> &
  Partial<Pick<StoredTrial, 'outcome' | 'reason' | 'isUnrendered'>>;

export const UNGRADED = { isEmpty: true, findings: [], uses: [], masked: [], scores: null } as const;

const SOURCE_FILE = /\.([jt]sx|[cm]?[jt]s|css)$|(?<!(^|\/)(tsconfig[^/]*|package(-lock)?))\.json$/;

/** Only these are checked and published: a tsconfig or package.json of the agent's own must not sway its grade. */
export function sourceFiles(written: Files): Files {
  return Object.fromEntries(
    Object.entries(written).filter(([path]) => SOURCE_FILE.test(path) && !/(^|\/)\./.test(path)),
  );
}

/** A page may import the pictures that its agent drew, although they are not graded. */
export function pictureFiles(written: Files): Files {
  return Object.fromEntries(
    Object.entries(written).filter(([path]) => path.endsWith('.svg') && !/(^|\/)\./.test(path)),
  );
}

/** A trial that did not complete gets no score, whatever it wrote. Nor does one whose page `render` could not measure. */
export async function gradeFiles(
  { checker, target, hasEntry }: Environment,
  outcome: StoredTrial['outcome'],
  files: Files,
  render?: () => Promise<Rendering>,
): Promise<Grade> {
  const unscored = { ...UNGRADED, isEmpty: Object.keys(files).length === 0 };
  if (outcome !== 'completed') return unscored;
  // Scratch files beside no entry file are no answer, however clean they are.
  const isAnswer = hasEntry || target.entry in files;
  const compiled = await scoreAttempt(checker, isAnswer ? files : {});
  const page = compiled.checked.isEmpty ? undefined : await render?.();
  if (page?.status === 'unmeasured') {
    const reason = `the browser could not measure its page: ${page.reason}`;
    return { ...unscored, outcome: 'errored', reason, isUnrendered: true };
  }
  const { checked, scores, deductions } = page
    ? scoreRendering(compiled, {
        ...page,
        findings: linkCauses(page.findings, compiled.checked.findings, checker),
      })
    : compiled;
  // A target that asks for a `.ts` file asks for no interface.
  const applies = (dimension: string): boolean =>
    dimension !== 'accessibility' || target.entry.endsWith('.tsx');
  return {
    ...checked,
    scores: Object.fromEntries(Object.entries(scores).filter(([dimension]) => applies(dimension))),
    deductions: deductions.filter(({ dimension }) => applies(dimension)),
    ...(page && { rendering: toStored(page) }),
  };
}

function toStored({
  isShown,
  passedSteps,
  screenshots,
}: Extract<Rendering, { status: 'measured' }>): StoredTrial['rendering'] {
  return { isShown, passedSteps, screenshots };
}
