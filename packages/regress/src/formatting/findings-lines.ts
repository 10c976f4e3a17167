import type { TestChange } from '@vibegate/validation-gate';
import type { Findings, Totals } from '../findings.ts';
import { count, section } from './lists.ts';

const STATUS_WORDS: Readonly<Record<TestChange['after'], string>> = {
  passed: 'passes',
  failed: 'fails',
  skipped: 'is skipped',
  errored: 'fails outside any test',
  absent: 'is gone',
};

/** Lists each test once, under the heading that matters most. */
export function differenceLines(result: Findings & { readonly flaky?: readonly string[] }): string[] {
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
    ...ambiguousLines(result),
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
  ];
}

export function totalsLine({ totals }: Findings): string {
  return `Before: ${describeTotals(totals.before)}. After: ${describeTotals(totals.after)}.`;
}

export function ambiguousLines({ ambiguous }: Findings): string[] {
  return section('Shared by tests that cannot be told apart, now that their number has changed', ambiguous);
}

export function unmeasuredLines({ stillErrored }: Findings): string[] {
  return section('Failing outside any test, so its tests may not have run', stillErrored);
}

export function describeChanges({ changes }: Findings, isWanted: (change: TestChange) => boolean): string[] {
  return changes.filter(isWanted).map(({ id, after }) => `${id} (${STATUS_WORDS[after]})`);
}

export function describeTotals({ passed, failed, skipped, errored }: Totals): string {
  return `${passed} passed, ${failed} failed, ${skipped} skipped${errored > 0 ? `, ${errored} errored` : ''}`;
}

export function caveats({
  newFailures,
  stillErrored,
  changes,
  totals,
  flaky = [],
}: Findings & { readonly flaky?: readonly string[] }): string {
  const oldFailures = totals.after.failed - changes.filter(({ after }) => after === 'failed').length;
  const present = [
    newFailures.length > 0 && count(newFailures.length, 'new failure'),
    flaky.length > 0 && count(flaky.length, 'flaky test'),
    stillErrored.length > 0 && `${count(stillErrored.length, 'old failure')} outside any test`,
    oldFailures > 0 &&
      `${count(oldFailures, 'old failing test')}, which can hide a failure that the report leaves out`,
  ].filter(Boolean);
  return present.length > 0 ? `, but note ${present.join(' and ')}` : '';
}

export function describeAdverse({ regressed, ambiguous }: Findings): string {
  return regressed.length > 0
    ? count(regressed.length, 'regression')
    : `Inconclusive: a test may have regressed under ${count(ambiguous.length, 'shared name')}`;
}
