import type { TestChange } from '@vibegate/validation-gate';
import type { Account } from './account.ts';
import type { BumpResult } from './bump.ts';
import type { CheckResult } from './check-edit.ts';
import type { CompareResult } from './compare-reports.ts';
import type { Findings, Totals } from './findings.ts';
import type { TestPair } from './pair-tests.ts';
import type { BaselineResult } from './record-baseline.ts';
import type { RerunResult } from './rerun-failing.ts';
import { describeWidening } from './scope.ts';
import type { SweepResult } from './sweep.ts';

export type RegressResult =
  | CompareResult
  | BaselineResult
  | CheckResult
  | SweepResult
  | RerunResult
  | BumpResult;

const LISTED = 50;
const STATUS_WORDS: Readonly<Record<TestChange['after'], string>> = {
  passed: 'passes',
  failed: 'fails',
  skipped: 'is skipped',
  errored: 'fails outside any test',
  absent: 'is gone',
};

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
    ...(roots.before === roots.after
      ? []
      : [`Took ${roots.before || '.'} and ${roots.after || '.'} to be the same folder.`]),
    ...(removed.length === sizeBefore
      ? ['The reports have no test in common. Are they from one suite and one reporter?']
      : []),
    verdict === 'regressed' ? `${countRegressions(result)}.` : `No regressions${caveats(result)}.`,
  ];
}

function checkLines(result: CheckResult): string[] {
  if (result.verdict === 'not-run') return ['No test ran, because every touched path is ignored.'];
  return [
    ...differenceLines(result),
    ...wideningLines(result),
    ...(result.touched.length === 0 ? ['No file that git sees has changed since the baseline.'] : []),
    result.verdict === 'regressed'
      ? `${countRegressions(result)} in ${describeScope(result)}.`
      : `The baseline holds in ${describeScope(result)}${caveats(result)}. Run a sweep to finish.`,
  ];
}

function sweepLines(result: SweepResult): string[] {
  if (result.verdict === 'recorded') {
    return [
      ...unmeasuredLines(result),
      `Recorded the first pass cache: ${describeTotals(result.totals.after)}. There was nothing to compare with.`,
    ];
  }
  return [
    ...differenceLines(result),
    result.verdict === 'regressed'
      ? `${countRegressions(result)}. The pass cache is unchanged. If the tests were changed on purpose, account for it with a bump.`
      : `No regressions${caveats(result)}. The pass cache is refreshed.`,
  ];
}

function bumpLines(result: BumpResult): string[] {
  const { account, separateAccount, unexplained } = result;
  const verdicts = {
    accepted: 'Accepted. The pass cache and the baseline now hold these results.',
    'would-accept': 'This would be accepted. Nothing was stored.',
    'needs-reasons': `Not accepted: give a reason for ${count(unexplained.length, 'new failure')} (--reason ID WHY).`,
  };
  return [
    ...accountLines('Main suite', account),
    ...(separateAccount ? accountLines('Separate suite', separateAccount) : []),
    ...section('Moved to the separate suite', account.movedOut.map(describePair)),
    ...section('Moved from the separate suite', account.movedIn.map(describePair)),
    ...section(
      'Left the pass set',
      describeChanges(result, ({ before }) => before === 'passed'),
    ),
    ...section(
      'Joined the pass set',
      result.changes.filter(({ after }) => after === 'passed').map(({ id }) => id),
    ),
    ...section('Flaky', result.flaky),
    ...section('Code that also changed', result.changedCode),
    ...section(
      'New failures, with reasons',
      result.reasons.map(({ id, reason }) => `${id}: ${reason}`),
    ),
    ...section('Reasons that match no new failure', result.unusedReasons),
    ...section('New failures without a reason', unexplained),
    verdicts[result.verdict],
  ];
}

function accountLines(suite: string, account: Account): string[] {
  const { before, after, added, removed, renamed, excluded, movedIn, movedOut } = account;
  const moves =
    movedIn.length + movedOut.length > 0
      ? ` + ${movedIn.length} moved in - ${movedOut.length} moved out`
      : '';
  return [
    `${suite}: ${before} ran before + ${added.length} added - ${removed.length} removed - ${excluded.length} excluded${moves} = ${after} now`,
    ...[
      ...section('Added', added),
      ...section('Removed', removed),
      ...section('Renamed', renamed.map(describePair)),
      ...section('Excluded', excluded),
    ].map((line) => `  ${line}`),
  ];
}

/** Lists each test once, under the heading that matters most. */
function differenceLines(result: Findings & { readonly flaky?: readonly string[] }): string[] {
  const regressed = new Set(result.regressed);
  const cleared = result.changes
    .filter(({ before, after }) => before === 'errored' && after === 'absent')
    .map(({ id }) => id);
  const listed = new Set([...result.regressed, ...result.newFailures, ...cleared]);
  return [
    ...section(
      'Regressed',
      describeChanges(result, ({ id }) => regressed.has(id)),
    ),
    ...section(
      'Failing, and did not run before',
      result.newFailures.filter((id) => !regressed.has(id)),
    ),
    ...section('Flaky', result.flaky ?? []),
    ...section('Fixed', result.fixed),
    ...section('No longer reported as failing outside any test', cleared),
    ...section(
      'Added',
      result.added.filter((id) => !listed.has(id)),
    ),
    ...section(
      'Removed',
      result.removed.filter((id) => !listed.has(id)),
    ),
    ...unmeasuredLines(result),
    `Before: ${describeTotals(result.totals.before)}. After: ${describeTotals(result.totals.after)}.`,
  ];
}

function unmeasuredLines({ stillErrored }: Findings): string[] {
  return section('Failing outside any test, so its tests may not have run', stillErrored);
}

function wideningLines(result: BaselineResult | CheckResult): string[] {
  const widening = describeWidening(result);
  return widening === undefined ? [] : [`Widened to the whole suite: ${widening}.`];
}

function describeChanges({ changes }: Findings, isWanted: (change: TestChange) => boolean): string[] {
  return changes.filter(isWanted).map(({ id, after }) => `${id} (${STATUS_WORDS[after]})`);
}

function describeScope({ wholeSuite, buckets }: BaselineResult | CheckResult): string {
  const named = `the bucket${buckets.length === 1 ? '' : 's'} ${buckets.join(', ')}`;
  if (!wholeSuite) return named;
  return buckets.length === 0 ? 'the whole suite' : `the whole suite and ${named}`;
}

function describeTotals({ passed, failed, skipped, errored }: Totals): string {
  return `${passed} passed, ${failed} failed, ${skipped} skipped${errored > 0 ? `, ${errored} errored` : ''}`;
}

function describePair({ from, to }: TestPair): string {
  return from === to ? from : `${from} → ${to}`;
}

function caveats({
  newFailures,
  stillErrored,
  flaky = [],
}: Findings & { readonly flaky?: readonly string[] }): string {
  const present = [
    newFailures.length > 0 && count(newFailures.length, 'new failure'),
    flaky.length > 0 && count(flaky.length, 'flaky test'),
    stillErrored.length > 0 && `${count(stillErrored.length, 'old failure')} outside any test`,
  ].filter(Boolean);
  return present.length > 0 ? `, but note ${present.join(' and ')}` : '';
}

function countRegressions({ regressed }: Findings): string {
  return count(regressed.length, 'regression');
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

function section(heading: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length > LISTED ? [`and ${items.length - LISTED} more, all in the JSON`] : [];
  return [
    `${heading} (${items.length}):`,
    ...[...items.slice(0, LISTED), ...more].map((item) => `  ${item}`),
  ];
}
