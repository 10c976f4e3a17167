import type { BenchRow, StoredBench } from '@vibegate/results';
import { count, joinSections, shorten, titled } from '../cli/format-text.ts';

type Columns = Readonly<Record<string, (row: BenchRow) => string>>;

const UNKNOWN = 'unknown';

const NAMES: Columns = { Tasks: ({ group }) => group, Strategy: ({ strategy }) => strategy };

const SHOWN: Columns = {
  ...NAMES,
  'Median tokens': ({ shownTokens }) => fixed(shownTokens, 0),
  'Includes the fix': ({ coversFix, tasks }) =>
    `${coversFix}/${tasks} ${percent(coversFix / tasks).padStart(4)}`,
};

const RUNS: Columns = {
  ...NAMES,
  Passed: ({ passed, failed }) => `${passed}/${passed + failed}`,
  Rate: ({ passRate }) => (passRate === null ? UNKNOWN : percent(passRate)),
  '95% interval': ({ interval }) => interval?.map(percent).join('-') ?? UNKNOWN,
  Unmeasured: ({ errored, limited }) => String(errored + limited),
  Steps: ({ steps }) => fixed(steps, 1),
  'Tokens in': ({ inputTokens }) => fixed(inputTokens, 0),
  'Tokens out': ({ outputTokens }) => fixed(outputTokens, 0),
  'Cost $': ({ cost }) => fixed(cost, 4),
  'Agent s': ({ agentMs }) => seconds(agentMs),
  'Compiler s': ({ compilerMs }) => seconds(compilerMs),
  'Tests s': ({ testMs }) => seconds(testMs),
};

export function formatResults({ runs, replayed }: StoredBench, summary: readonly BenchRow[]): string {
  // A group that holds every task would only repeat `all`.
  const rows = summary.filter(({ group, tasks }) => group === 'all' || tasks < (summary[0]?.tasks ?? 0));
  const agents = [...new Set(runs.map(({ agent }) => agent))].join(', ');
  const unmeasured = runs.filter(({ outcome }) => outcome !== 'completed');
  const unverified = runs.filter(({ verification }) => verification.behaviour === 'unverified').length;
  const unconfined = runs.flatMap(({ steps }) => steps).filter(({ sandboxed }) => !sandboxed).length;
  return joinSections([
    titled('What each strategy shows at the first step (tokens are estimated)', table(SHOWN, rows)),
    titled(`Repairs by ${agents} (means for a measured run)`, runs.length === 0 ? [] : table(RUNS, rows)),
    titled(
      'Not measured, and in no rate',
      unmeasured.map(
        ({ task, strategy, outcome, reason }) => `${task}/${strategy} ${outcome}: ${shorten(reason ?? '')}`,
      ),
    ),
    unmeasured.length > 0 && !replayed
      ? ['Run the same command again to finish those, with a higher cap if one was reached.']
      : [],
    unverified > 0
      ? [
          `${count(unverified, 'clean repair')} did not pass, since no hidden test could verify the behaviour.`,
        ]
      : [],
    unconfined > 0
      ? [`In ${count(unconfined, 'step')}, no sandbox kept the agent to what it was shown.`]
      : [],
  ]);
}

function table(columns: Columns, rows: readonly BenchRow[]): string[] {
  const padded = Object.entries(columns).map(([heading, read]) => {
    const cells = [heading, ...rows.map(read)];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) => (heading in NAMES ? cell.padEnd(width) : cell.padStart(width)));
  });
  return Array.from({ length: rows.length + 1 }, (_, line) => padded.map((cells) => cells[line]).join('  '));
}

function fixed(value: number | null, digits: number): string {
  return value?.toFixed(digits) ?? UNKNOWN;
}

function seconds(milliseconds: number | null): string {
  return fixed(milliseconds === null ? null : milliseconds / 1000, 2);
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
