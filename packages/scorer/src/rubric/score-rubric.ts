import type { Checker } from '@vibegate/checker';
import { breachOf } from './compiler-faults.ts';
import type { RubricScore, RubricSettings } from './rubric.ts';
import type { Files } from './source-text.ts';
import { price, total } from './tally.ts';

export async function scoreRubric(
  checker: Checker,
  files: Files,
  settings: RubricSettings = {},
): Promise<RubricScore> {
  const { findings, isEmpty, uses, masked } = await checker.check(files);
  const deductions = price(
    findings.flatMap((each) => breachOf(each) ?? []),
    files,
    settings,
  );
  const zeroed = isEmpty ? 'empty' : uses.length === 0 ? 'no-library' : null;
  const errors = findings.filter((each) => !breachOf(each));
  return { score: total(deductions, zeroed), deductions, errors, zeroed, uses, masked };
}
