import type { BenchRow, StoredBench } from '@vibegate/results';
import type { Element } from 'hast';
import { h } from 'hastscript';
import { notice, notMeasured, section, stats } from '../html/parts.ts';
import { count, prose } from '../html/wording.ts';
import { spendingFigure } from '../html/spending-figure.ts';

export function outcomeSection(bench: StoredBench, rows: readonly BenchRow[]): Element {
  const { runs, contexts, spent, replayed } = bench;
  const strategies = rows.filter(({ group }) => group === 'all');
  const measured = runs.filter(({ outcome }) => outcome === 'completed');
  const passed = measured.filter((run) => run.passed).length;
  const unmeasured = runs.length - measured.length;
  const unverified = strategies.reduce((sum, row) => sum + row.unverified, 0);
  const unconfined = runs.flatMap(({ steps }) => steps).filter(({ sandboxed }) => !sandboxed).length;
  const tasks = new Set([...contexts, ...runs].map(({ task }) => task)).size;
  const resume = replayed
    ? ''
    : ' Run the same command again to finish, with a higher cap if one was reached.';
  return section(
    'outcome',
    'Outcome',
    h('p.lead', prose(compare(strategies))),
    stats([
      {
        label: 'Tasks',
        value: String(tasks),
        note: `under ${count(strategies.length, 'strategy', 'strategies')}`,
      },
      {
        label: 'Repairs that passed',
        value: measured.length === 0 ? notMeasured() : `${passed} of ${measured.length}`,
        note: 'over all strategies',
      },
      { label: 'Runs not measured', value: String(unmeasured), note: `of ${count(runs.length, 'run')}` },
      spendingFigure(spent, replayed),
    ]),
    unmeasured > 0
      ? notice(
          'warning',
          `${count(unmeasured, 'run')} crashed or hit a limit, and no rate or mean includes such a run.${resume}`,
        )
      : null,
    unverified > 0
      ? notice(
          'warning',
          `${count(unverified, 'clean repair')} did not pass, since no hidden test could verify the behaviour.`,
        )
      : null,
    unconfined > 0
      ? notice('warning', `In ${count(unconfined, 'step')}, no sandbox kept the agent to what it was shown.`)
      : null,
  );
}

/** One strategy is said to be ahead of another only where their intervals are apart. */
function compare(strategies: readonly BenchRow[]): string {
  const measured = strategies.filter(({ interval }) => interval !== null);
  if (measured.length === 0) {
    return 'No repair was measured, so this page compares only what the strategies show.';
  }
  const missing = strategies.filter(({ interval }) => interval === null);
  const rest = missing.length === 0 ? '' : ` No run of ${names(missing)} was measured.`;
  if (measured.length === 1) return `Only ${names(measured)} was measured, so there is nothing to compare.`;
  const leads = measured.flatMap((row) => {
    const behind = measured.filter(({ interval }) => (interval?.[1] ?? 1) < (row.interval?.[0] ?? 0));
    return behind.length === 0 ? [] : `${names([row])} passed more often than ${names(behind)}.`;
  });
  if (leads.length > 0) {
    return `${leads.join(' ')} Wherever else rates differ, their intervals overlap.${rest}`;
  }
  return `No strategy is clearly ahead: every 95% interval overlaps the others.${rest}`;
}

function names(rows: readonly BenchRow[]): string {
  return new Intl.ListFormat('en-GB').format(rows.map(({ strategy }) => `\`${strategy}\``));
}
