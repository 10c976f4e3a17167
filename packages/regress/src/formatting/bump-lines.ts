import type { Account } from '../account.ts';
import type { BumpResult } from '../bump.ts';
import type { TestPair } from '../pair-tests.ts';
import { ambiguousLines, describeChanges } from './findings-lines.ts';
import { count, section } from './lists.ts';

export function bumpLines(result: BumpResult): string[] {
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
    ...ambiguousLines(result),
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

function describePair({ from, to }: TestPair): string {
  return from === to ? from : `${from} → ${to}`;
}
