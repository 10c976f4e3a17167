import type { BacklogReport, DebugReport, FailureReport } from '@vibegate/debugger';
import { describeComparison, type NightSummary } from '@vibegate/results';
import type { RunnerResult } from '@vibegate/runner';
import { count, joinSections, titled } from '../cli/format-text.ts';

const HEADINGS: Readonly<Record<FailureReport['outcome'], string>> = {
  fixed: 'Fixed',
  'awaiting-merge': 'Waiting for a pull request to be merged',
  commented: 'Commented on the tracker',
  'backed-out': 'Fix backed out',
  unchanged: 'Nothing changed',
};

export function formatScores(summary: NightSummary & Partial<RunnerResult>, note?: string): string {
  const { date, replayed, alreadyRun, targets, comparisons, models, spent, unconfinedTrials, minCoverage } =
    summary;
  const width = Math.max(...targets.map(({ name }) => name.length));
  const shortfall = ({ overall, coverage }: NightSummary['targets'][number]): string => {
    if (coverage < minCoverage) return ' (too few)';
    return overall === null && summary.hasScore && summary.browser !== null ? ' (too few rendered)' : '';
  };
  const rows = targets.map((target) => {
    const { name, overall, scored, trials, errors, renderFindings } = target;
    const inBrowser = renderFindings === null ? '' : `, ${count(renderFindings, 'finding')} in the browser`;
    return `${name.padEnd(width)}  ${String(overall ?? '—').padStart(3)}  ${scored} of ${trials} trials scored${shortfall(target)}, ${count(errors, 'compiler error')}${inBrowser}`;
  });
  const facts = [
    ...comparisons.map((each) => `${each.target} against ${each.baseline}: ${describeComparison(each)}`),
    models.length > 0 && `${models.length > 1 ? 'A mixture of models' : 'Model'}: ${models.join(', ')}`,
    spent.priced > 0 &&
      `The Runner's cost: $${spent.cost.toFixed(2)}, as reported for ${spent.priced} of ${count(spent.trials, 'agent')}`,
    unconfinedTrials > 0 && `Isolation was not enforced in ${count(unconfinedTrials, 'scored trial')}`,
    summary.browser !== null && `Pages were opened in ${summary.browser}`,
    ...summary.notMeasured,
  ];
  const notes = [note, replayed && 'replayed from recordings', alreadyRun && 'from an earlier run'].filter(
    Boolean,
  );
  const title = `Scores of ${date}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
  return [title, ...[...rows, ...facts].flatMap((line) => (line ? `  ${line}` : []))].join('\n');
}

export function formatRun(result: RunnerResult): string {
  return `${formatScores(result)}\n\n${formatLinks([
    ['Results branch', result.branch],
    ['Issue', result.issue],
  ])}`;
}

export function formatNight(run: RunnerResult, report: DebugReport): string {
  const earlierLinks = formatLinks([
    ['Ledger', report.ledger],
    ['Closed issue', report.issue],
  ]);
  // The scores list the Runner's own.
  const notMeasured = report.notMeasured?.filter((gap) => !run.notMeasured.includes(gap));
  return [
    formatScores(run),
    formatDebug({ ...report, notMeasured }),
    ...(report.status === 'done' ? [] : [earlierLinks]),
  ].join('\n\n');
}

export function formatBacklog({ nights }: BacklogReport, date: string): string {
  if (nights.length === 0) return `There is no open night up to ${date}, so there is nothing to do.`;
  return joinSections(
    nights.map((night) =>
      night.status === 'failed'
        ? titled(`The night of ${night.date} stays open: ${night.issue}`, night.error.split('\n'))
        : [`The night of ${night.date}`, '', formatOutcome(night)],
    ),
  );
}

export function formatDebug(report: DebugReport): string {
  const others = (report.otherOpenNights ?? []).map(({ date, issue }) => `${date}  ${issue}`);
  return joinSections([
    [formatOutcome(report)],
    titled('Other open nights (debug one with --date, or all with --backlog)', others),
  ]);
}

function formatOutcome(report: DebugReport): string {
  const { date, failures, pullRequests, trackerComment, ledger, issue, replayed } = report;
  if (report.status === 'nothing-to-do') {
    return `There is no open issue for the night of ${date}, so there is nothing to do.`;
  }

  const sections = Object.entries(HEADINGS).flatMap(([outcome, heading]) => {
    const group = failures.filter((failure) => failure.outcome === outcome);
    return group.length === 0
      ? []
      : [[replayed ? `${heading} (replayed)` : heading, ...group.flatMap(formatFailure)].join('\n')];
  });
  const links = formatLinks([
    ...pullRequests.map((url) => ['Pull request', url] as const),
    ['Tracker comment', trackerComment],
    ['Ledger', ledger],
    ['Closed issue', issue],
    ...(report.supersededIssues ?? []).map((url) => ['Superseded', url] as const),
  ]);
  const noFailures = `The subject targets had no compiler errors in the trials that could be scored${replayed ? ' (replayed)' : ''}.`;
  const gaps = titled('Not measured', report.notMeasured ?? []).join('\n');
  return [...(sections.length > 0 ? sections : [noFailures]), gaps, links].filter(Boolean).join('\n\n');
}

function formatFailure(failure: FailureReport): string[] {
  const counts = Object.entries({ 'Before:': failure.before, 'After: ': failure.after })
    .filter(([, tallies]) => tallies.length > 0)
    .map(
      ([label, tallies]) =>
        `${label} ${tallies.map(({ prompt, summary }) => `${summary} on ${prompt}`).join(', ')}`,
    );
  const attempts =
    failure.outcome === 'fixed'
      ? []
      : failure.attempts.map((attempt, index) => `attempt ${index + 1}: ${attempt}`);
  const details = [failure.reason, ...counts, failure.strength?.summary ?? '', ...attempts].filter(Boolean);
  return [
    `  ${failure.signature}  [${[failure.target, failure.class, failure.verdict].filter(Boolean).join(', ')}]`,
    ...details.map((line) => `    ${line.replaceAll('\n', '\n      ')}`),
  ];
}

function formatLinks(links: readonly (readonly [label: string, url: string | null])[]): string {
  return links.flatMap(([label, url]) => (url === null ? [] : `${`${label}:`.padEnd(17)}${url}`)).join('\n');
}
