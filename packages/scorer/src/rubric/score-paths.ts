import type { Checker, StoredAttempt, StoredAttempts } from '@vibegate/checker';
import { orUnmeasured } from '@vibegate/checker/internal';
import type { RubricScore } from './rubric.ts';
import { scoreRubric } from './score-rubric.ts';

export interface ScoredFile extends RubricScore {
  readonly file: string;
  /** The scripts and style sheets that it imports, which were scored with it. */
  readonly includes: readonly string[];
  readonly passed: boolean;
}

export interface ScoredPaths extends Pick<StoredAttempts, 'notMeasured'> {
  readonly threshold: number;
  readonly mean: number | null;
  readonly files: readonly ScoredFile[];
}

const JSX_IS_OFF = 'TS17004';

/** Scores files on disk by the rubric, each with what it imports, and says which of them pass at the threshold. */
export async function scorePaths(
  checker: Checker,
  paths: readonly string[],
  {
    threshold,
    settings,
  }: { readonly threshold: number; readonly settings?: Parameters<typeof scoreRubric>[2] },
): Promise<ScoredPaths> {
  const stored = checker.readAttempts(paths);
  const scored = await Promise.all(
    stored.attempts.map(async (attempt) => {
      const { file } = attempt;
      const score = await orUnmeasured(scoreRubric(checker, attempt.files, settings));
      if ('unmeasured' in score) return { file, reason: score.unmeasured };
      const reason = whyUnmeasured(score);
      return reason === undefined ? present(attempt, score, threshold) : { file, reason };
    }),
  );
  const files = scored.filter((each) => 'score' in each);
  const notMeasured = [...stored.notMeasured, ...scored.filter((each) => 'reason' in each)];
  const sum = files.reduce((total, { score }) => total + score, 0);
  const mean = files.length > 0 ? Math.round((sum / files.length) * 10) / 10 : null;
  return { threshold, mean, files, notMeasured };
}

function present({ file, shownPaths }: StoredAttempt, result: RubricScore, threshold: number): ScoredFile {
  const shown = <Item extends { readonly file: string }>(item: Item): Item => ({
    ...item,
    file: shownPaths[item.file] ?? item.file,
  });
  const { score, deductions, errors, zeroed, masked } = result;
  return {
    file,
    ...result,
    deductions: deductions.map(shown),
    errors: errors.map(shown),
    includes: Object.values(shownPaths).filter((path) => path !== file),
    passed: score >= threshold && zeroed === null && errors.length === 0 && masked.length === 0,
  };
}

function whyUnmeasured({ errors, masked }: RubricScore): string | undefined {
  if (errors.some(({ code }) => code === JSX_IS_OFF)) {
    return 'it has JSX, but the tsconfig does not set "jsx"';
  }
  if (!masked.includes('*')) return undefined;
  return 'a syntax error, or a global or module declaration, hides its errors ("vibegate check" shows where)';
}
