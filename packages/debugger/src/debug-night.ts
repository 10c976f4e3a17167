import { findNightIssue } from '@vibegate/results/internal';
import type { NightContext } from '@vibegate/runner';
import { assertMayWrite } from '@vibegate/runner/internal';
import { withForgeLock } from '@vibegate/github-io/internal';
import { closeNight, closeSuperseded } from './close-night.ts';
import { inFixedOrder, mostSettledFirst, type FailureReport } from './failure-report.ts';
import { handleFailures } from './handle-failures.ts';
import { involvesReplay } from './investigation.ts';
import { appendToLedger, checkLedger } from './ledger-rows.ts';
import { listNightIssues, listOpenNights, type NightIssue, type OpenNight } from './night-issues.ts';
import { readNight } from './read-night.ts';
import { resumeNight } from './resume-night.ts';
import { saveReports } from './saved-reports.ts';
import type { DebuggerSettings } from './settings.ts';
import { requireTracker } from './find-tracker.ts';
import { commentOnTracker } from './tracker.ts';

export interface DebugReport {
  readonly date: string;
  /** `nothing-to-do`: the date has no open issue, and nothing was written. */
  readonly status: 'done' | 'nothing-to-do';
  readonly failures: readonly FailureReport[];
  /** What the Runner, the browser or the gate left unmeasured, in sentences. */
  readonly notMeasured?: readonly string[];
  readonly pullRequests: readonly string[];
  readonly ledger: string;
  readonly trackerComment: string | null;
  readonly issue: string | null;
  /** Whether the date's issue is closed now. */
  readonly closed: boolean;
  readonly replayed: boolean;
  /** The open nights of other dates, oldest first. */
  readonly otherOpenNights?: readonly OpenNight[];
  /** The date's older open issues, which were closed in favour of the newest. */
  readonly supersededIssues?: readonly string[];
}

/** The Debugger: from the night's open issue to pull requests, a tracker comment, ledger rows and a closed issue. */
export async function debugNight(settings: DebuggerSettings, context: NightContext): Promise<DebugReport> {
  // Even after `prepareForge`: a token can expire while the Runner works, and the gate is about to spend.
  await context.forge.checkAccess?.();
  const issues = await listNightIssues(context);
  for (const { date, issue } of otherOpenNights(issues, context)) {
    context.log(`The night of ${date} is open too: ${issue}`);
  }
  // Taking a lock can be a write, and a night with nothing to do makes none.
  return openIssues(issues, context).length === 0
    ? reportNothing(settings, context, issues)
    : debugUnderLock(settings, context);
}

/** One lock serves every date, since nights share the tracker's summary, and one's fix may cover another's failure. */
export async function debugUnderLock(
  settings: DebuggerSettings,
  context: NightContext,
): Promise<DebugReport> {
  const { forge, date, agent, log } = context;
  assertMayWrite(forge, agent.isReplay);
  return withForgeLock(forge, 'debug', async () => {
    // Whoever held the lock may have finished the night.
    const issues = await listNightIssues({ forge, log: () => {} });
    const [issue, ...older] = openIssues(issues, context).toReversed();
    if (!issue) return reportNothing(settings, context, issues);
    if (older.length > 0) log(`${date} has ${older.length + 1} open issues. Taking the newest, ${issue.url}`);
    const firstNumber = (issues.find((each) => each.date === date) ?? issue).number;
    const report = await debugIssue(settings, context, { issue, older, firstNumber });
    return { ...report, otherOpenNights: otherOpenNights(issues, context) };
  });
}

async function debugIssue(
  settings: DebuggerSettings,
  context: NightContext,
  {
    issue,
    older,
    firstNumber,
  }: { readonly issue: NightIssue; readonly older: readonly NightIssue[]; readonly firstNumber: number },
): Promise<DebugReport> {
  const { date, forge } = context;
  const night = await readNight(issue, settings, context);
  const { branch } = night;
  const isReplay = involvesReplay(night, context);
  assertMayWrite(forge, isReplay);
  const scores = { date, branch, replayed: night.replayed, targets: night.scores };
  const tracker = await requireTracker(forge, settings.tracker);
  for (const { number } of [issue, ...older]) await forge.checkCanComment?.(number);
  await checkLedger(forge, settings.ledger, scores);

  const resumed = await resumeNight(context, { issue, tracker, branch, isReplay, firstNumber });
  const handled = await handleFailures({ ...night, ...resumed }, settings, context);
  const failures = inFixedOrder(handled.failures);
  const { notMeasured } = handled;
  const reports =
    failures.length + notMeasured.length === 0
      ? undefined
      : await saveReports(forge, { branch, author: settings.author }, failures, 'the night', notMeasured);
  const ending = {
    failures,
    notMeasured,
    pullRequests: [...new Set(failures.flatMap(({ pullRequest }) => pullRequest ?? []))],
    ledger: forge.wikiPageUrl(settings.ledger.page),
    trackerComment: await commentOnTracker(context, {
      tracker,
      failures,
      isReplay,
      branch,
      reports,
    }),
    replayed: isReplay,
  };
  await appendToLedger(forge, settings, scores);
  // The newest is closed last, so that no rerun finds only an older one open and debugs the date again.
  for (const each of older) await closeSuperseded(context, each, { newest: issue, replayed: isReplay });
  await closeNight(context, issue, { ...ending, tracker: tracker.url, reports });
  return {
    date,
    status: 'done',
    ...ending,
    notMeasured: [...(night.renderingGaps ?? []), ...notMeasured],
    failures: mostSettledFirst(handled.failures),
    issue: issue.url,
    closed: true,
    supersededIssues: older.map(({ url }) => url),
  };
}

function reportNothing(
  { ledger }: DebuggerSettings,
  context: NightContext,
  issues: readonly NightIssue[],
): DebugReport {
  const { date, forge, agent } = context;
  const closed = findNightIssue(issues, date);
  return {
    date,
    status: 'nothing-to-do',
    failures: [],
    notMeasured: [],
    pullRequests: [],
    trackerComment: null,
    replayed: agent.isReplay,
    ledger: forge.wikiPageUrl(ledger.page),
    issue: closed?.url ?? null,
    closed: closed !== undefined,
    otherOpenNights: otherOpenNights(issues, context),
    supersededIssues: [],
  };
}

function openIssues(issues: readonly NightIssue[], { date }: NightContext): NightIssue[] {
  return issues.filter((issue) => issue.date === date && issue.state === 'open');
}

function otherOpenNights(issues: readonly NightIssue[], { date }: NightContext): OpenNight[] {
  return listOpenNights(issues).filter((night) => night.date !== date);
}
