import { orUnmeasured } from '@vibegate/checker/internal';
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

const RENDERED_DIMENSIONS = new Set(['correctness', 'accessibility']);
// Every rule of these is about markup, styles or components, so other code would get 100 for nothing.
const INTERFACE_DIMENSIONS = new Set(['accessibility', 'maintainability']);
const SOURCE_FILE = /\.([jt]sx|[cm]?[jt]s|css)$|(?<!(^|\/)(tsconfig[^/]*|package(-lock)?))\.json$/;

/** Only these are checked and published: a tsconfig or package.json of the agent's own must not sway its grade. */
export function sourceFiles(written: Files): Files {
  return Object.fromEntries(
    Object.entries(written).filter(([path]) => SOURCE_FILE.test(path) && !/(^|\/)\./.test(path)),
  );
}

/** A page may import the rest of what its agent wrote, such as a picture, although that is not graded. */
export function assetFiles(written: Files): Files {
  return Object.fromEntries(
    Object.entries(written).filter(([path]) => !/\.json$|(^|\/)\./.test(path) && !SOURCE_FILE.test(path)),
  );
}

/**
 * A trial that did not complete gets no score, whatever it wrote. One whose page `render` could not measure keeps its
 * findings, but gets no score that the browser could have lowered. One whose code cannot be checked has errored.
 */
export async function gradeFiles(
  { checker, target, hasEntry }: Environment,
  outcome: StoredTrial['outcome'],
  files: Files,
  render?: () => Promise<Rendering>,
): Promise<Grade> {
  if (outcome !== 'completed') return { ...UNGRADED, isEmpty: Object.keys(files).length === 0 };
  // Scratch files beside no entry file are no answer, however clean they are.
  const isAnswer = hasEntry || target.entry in files;
  const compiled = await orUnmeasured(scoreAttempt(checker, isAnswer ? files : {}));
  if ('unmeasured' in compiled) {
    const reason = `its code could not be checked: ${compiled.unmeasured}`;
    return { ...UNGRADED, isEmpty: false, masks: [], deductions: [], outcome: 'errored', reason };
  }
  const page = compiled.checked.isEmpty ? undefined : await render?.();
  const { checked, scores, deductions } =
    page?.status === 'measured'
      ? scoreRendering(compiled, {
          ...page,
          findings: linkCauses(page.findings, compiled.checked.findings, checker),
        })
      : compiled;
  // A target that asks for a `.ts` file asks for no interface.
  const applies = (dimension: string): boolean =>
    !INTERFACE_DIMENSIONS.has(dimension) || target.entry.endsWith('.tsx');
  const isKnown = (dimension: string): boolean =>
    page?.status !== 'unmeasured' || !RENDERED_DIMENSIONS.has(dimension);
  return {
    ...checked,
    scores: Object.fromEntries(Object.entries(scores).filter(([name]) => applies(name) && isKnown(name))),
    deductions: deductions.filter(({ dimension }) => applies(dimension)),
    ...(page && toStored(page)),
  };
}

function toStored(page: Rendering): Partial<Grade> {
  if (page.status === 'unmeasured') return { isUnrendered: true, reason: page.reason };
  const { isShown, passedSteps, screenshots } = page;
  return { rendering: { isShown, passedSteps, screenshots } };
}
