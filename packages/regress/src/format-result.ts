import type { BumpResult } from './bump.ts';
import type { CheckResult } from './check-edit.ts';
import type { CompareResult } from './compare-reports.ts';
import { bumpLines } from './formatting/bump-lines.ts';
import {
  caveats,
  describeAdverse,
  describeTotals,
  differenceLines,
  totalsLine,
  unmeasuredLines,
} from './formatting/findings-lines.ts';
import { section } from './formatting/lists.ts';
import type { BaselineResult } from './record-baseline.ts';
import type { RerunResult } from './rerun-failing.ts';
import { describePart } from './running/parts.ts';
import { describeWidening } from './scope.ts';
import type { SweepResult } from './sweep.ts';

export type RegressResult =
  | CompareResult
  | BaselineResult
  | CheckResult
  | SweepResult
  | RerunResult
  | BumpResult;

/** A result as text for a terminal. Its last line is the verdict. */
export function formatResult(result: RegressResult): string {
  return linesOf(result).join('\n');
}

function linesOf(result: RegressResult): string[] {
  switch (result.kind) {
    case 'compare':
      return compareLines(result);
    case 'baseline':
      return [
        ...unmeasuredLines(result),
        ...wideningLines(result),
        `Recorded a baseline of ${describeScope(result)}: ${describeTotals(result.totals.after)}.`,
      ];
    case 'check':
      return checkLines(result);
    case 'sweep':
      return sweepLines(result);
    case 'only-failing':
      return [
        ...section('Fixed', result.fixed),
        ...section('Not passing', result.stillFailing),
        `${result.fixed.length} fixed, ${result.stillFailing.length} not passing. Only earlier failures were checked: run a full sweep to learn whether anything else broke.`,
      ];
    case 'bump':
      return bumpLines(result);
  }
}

function compareLines(result: CompareResult): string[] {
  const { roots, removed, totals, verdict } = result;
  const sizeBefore = Object.values(totals.before).reduce((sum, total) => sum + total);
  return [
    ...differenceLines(result),
    totalsLine(result),
    ...(roots.before === roots.after
      ? []
      : [`Took ${roots.before || '.'} and ${roots.after || '.'} to be the same folder.`]),
    ...(removed.length === sizeBefore
      ? ['The reports have no test in common. Are they from one suite and one reporter?']
      : []),
    verdict !== 'no-regressions' ? `${describeAdverse(result)}.` : `No regressions${caveats(result)}.`,
  ];
}

function checkLines(result: CheckResult): string[] {
  if (result.verdict === 'not-run') return ['No test ran, because every touched path is ignored.'];
  return [
    ...differenceLines(result),
    totalsLine(result),
    ...wideningLines(result),
    ...(result.touched.length === 0 ? ['No file that git sees has changed since the baseline.'] : []),
    result.verdict !== 'held'
      ? `${describeAdverse(result)} in ${describeScope(result)}.`
      : `The baseline holds in ${describeScope(result)}${caveats(result)}. Run a sweep to finish.`,
  ];
}

function sweepLines(result: SweepResult): string[] {
  const isFirst = result.uncompared.includes('all');
  const uncompared = result.uncompared.map(describePart).join(' and ');
  if (result.verdict === 'recorded' && isFirst) {
    return [
      ...section('Flaky', result.flaky),
      ...unmeasuredLines(result),
      `Recorded the first pass cache: ${describeTotals(result.totals.after)}. There was no earlier run of ${uncompared} to compare with.`,
    ];
  }
  const adverse = `${describeAdverse(result)}. The pass cache is unchanged. If the tests were changed on purpose, account for it with a bump.`;
  const verdicts = {
    regressed: adverse,
    inconclusive: adverse,
    recorded: `Recorded ${uncompared}, which had no earlier run to compare with. The main suite holds${caveats(result)}.`,
    'no-regressions': `No regressions${caveats(result)}. The pass cache is refreshed.`,
  };
  return [...differenceLines(result), ...(isFirst ? [] : [totalsLine(result)]), verdicts[result.verdict]];
}

function wideningLines(result: BaselineResult | CheckResult): string[] {
  const widening = describeWidening(result);
  return widening === undefined ? [] : [`Widened to the whole suite: ${widening}.`];
}

function describeScope({ wholeSuite, buckets }: BaselineResult | CheckResult): string {
  const named = `the bucket${buckets.length === 1 ? '' : 's'} ${buckets.join(', ')}`;
  if (!wholeSuite) return named;
  return buckets.length === 0 ? 'the whole suite' : `the whole suite and ${named}`;
}
