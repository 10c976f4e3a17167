import { openChecker } from '@vibegate/checker';
import { scorePaths, type ScoredFile, type ScoredPaths } from '@vibegate/scorer';
import { count, joinSections, shorten, titled } from '../cli/format-text.ts';
import type { Output } from '../cli/output.ts';
import type { ProjectOptions } from './project-options.ts';
import { readRubricSettings } from './rubric-config.ts';

export interface ScoreOptions extends ProjectOptions {
  readonly config?: string;
  readonly threshold: string;
}

const ZEROED = { empty: 'it has no code', 'no-library': 'it renders and calls nothing that the library has' };

export async function scoreCommand(
  paths: readonly string[],
  options: ScoreOptions,
  output: Output,
): Promise<void> {
  const threshold = parseThreshold(options.threshold);
  const settings = await readRubricSettings(options.config);
  await using checker = await openChecker(options);
  const result = await scorePaths(checker, paths, { threshold, settings });
  const { files, notMeasured } = result;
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

function format({ threshold, mean, files, notMeasured }: ScoredPaths): string {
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
