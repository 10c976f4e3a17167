import { openChecker, orUnmeasured, type StoredAttempt, type StoredAttempts } from '@vibegate/checker';
import { scoreRubric, type RubricScore } from '@vibegate/scorer';
import { count, joinSections, shorten, titled } from '../format-text.ts';
import type { Output } from '../output.ts';
import type { ProjectOptions } from './project-options.ts';
import { readRubricSettings } from './rubric-config.ts';

export interface ScoreOptions extends ProjectOptions {
  readonly config?: string;
  readonly threshold: string;
}

interface ScoredFile extends RubricScore {
  readonly file: string;
  /** The scripts and style sheets that it imports, which were scored with it. */
  readonly includes: readonly string[];
  readonly passed: boolean;
}

interface Scores extends Pick<StoredAttempts, 'notMeasured'> {
  readonly threshold: number;
  readonly mean: number | null;
  readonly files: readonly ScoredFile[];
}

const JSX_IS_OFF = 'TS17004';
const ZEROED = { empty: 'it has no code', 'no-library': 'it renders and calls nothing that the library has' };

export async function scoreCommand(
  paths: readonly string[],
  options: ScoreOptions,
  output: Output,
): Promise<void> {
  const threshold = parseThreshold(options.threshold);
  const settings = await readRubricSettings(options.config);
  await using checker = await openChecker(options);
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
  const result = { threshold, mean, files, notMeasured };
  const isIncomplete = notMeasured.length > 0 || files.length === 0;
  output.result(
    result,
    format(result),
    files.some(({ passed }) => !passed) ? 'found' : isIncomplete ? 'couldNotWork' : 'done',
  );
}

function parseThreshold(text: string): number {
  if (/^\d+(?:\.\d+)?$/.test(text) && Number(text) <= 100) return Number(text);
  throw new Error(`Expected --threshold to be a number from 0 to 100, but got "${text}".`);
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

function format({ threshold, mean, files, notMeasured }: Scores): string {
  const passing = files.filter(({ passed }) => passed).length;
  return joinSections([
    ...files.map(formatFile),
    titled(
      'Not measured:',
      notMeasured.map(({ file, reason }) => `${file}: ${reason}`),
    ),
    [
      mean === null
        ? 'No file could be scored.'
        : `${passing} of ${count(files.length, 'file')} passed at ${threshold}. The mean score is ${mean}.`,
    ],
  ]);
}

function formatFile({ file, score, passed, zeroed, deductions, errors, masked }: ScoredFile): string[] {
  const place = (item: { readonly file: string; readonly line: number }): string =>
    item.file === file ? `line ${item.line}` : `${item.file}:${item.line}`;
  const details = [
    ...(zeroed ? [`It scores 0 because ${ZEROED[zeroed]}.`] : []),
    ...deductions.map(
      (each) => `-${each.points}  ${place(each)}  ${each.rule}  ${shorten(each.evidence)}  (${each.message})`,
    ),
    ...titled(
      'It cannot pass with these compiler errors:',
      errors.map(
        (each) => `${place(each)}  ${each.signature}  ${shorten(each.message.split('\n')[0] ?? '')}`,
      ),
    ),
    ...(masked.length > 0
      ? [
          `It cannot pass while a cast, an untyped value, a failed import, a suppression or an unread sheet may hide errors in: ${masked.join(', ')}`,
        ]
      : []),
  ];
  return [`${file}  ${score}  ${passed ? 'passed' : 'failed'}`, ...details.map((line) => `  ${line}`)];
}
