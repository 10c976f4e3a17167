import { findNightIssue, NIGHT_LABEL } from '@vibegate/results';
import { assertMayWrite, type NightContext } from '@vibegate/runner';
import { closeNight } from './close-night.ts';
import type { FailureReport } from './failure-report.ts';
import { handleFailures } from './handle-failures.ts';
import { involvesReplay } from './investigation.ts';
import { appendToLedger, checkLedger } from './ledger-rows.ts';
import { readNight } from './read-night.ts';
import type { DebuggerSettings } from './settings.ts';
import { commentOnTracker, requireTracker } from './tracker.ts';

export interface DebugReport {
  readonly date: string;
  /** `nothing-to-do`: the date has no open issue, and nothing was written. */
  readonly status: 'done' | 'nothing-to-do';
  readonly failures: readonly FailureReport[];
  /** What a night of Astryx's does not tell, in sentences. */
  readonly notMeasured?: readonly string[];
  readonly pullRequests: readonly string[];
  readonly ledger: string;
  readonly trackerComment: string | null;
  readonly issue: string | null;
  /** Whether the date's issue is closed now. */
  readonly closed: boolean;
  readonly replayed: boolean;
}

/** The Debugger: from the night's open issue to pull requests, a tracker comment, ledger rows and a closed issue. */
export async function debugNight(settings: DebuggerSettings, context: NightContext): Promise<DebugReport> {
  const { date, forge, agent } = context;
  const ledger = forge.wikiPageUrl(settings.ledger.page);
  const issues = await forge.listIssues({ label: NIGHT_LABEL });
  const issue = findNightIssue(
    issues.filter(({ state }) => state === 'open'),
    date,
  );
  if (!issue) {
    const closed = findNightIssue(issues, date);
    const nothing = {
      failures: [],
      notMeasured: [],
      pullRequests: [],
      trackerComment: null,
      replayed: agent.isReplay,
    };
    return {
      date,
      status: 'nothing-to-do',
      ...nothing,
      ledger,
      issue: closed?.url ?? null,
      closed: closed !== undefined,
    };
  }

  const night = await readNight(issue, settings, context);
  const replayed = involvesReplay(night, context);
  assertMayWrite(forge, replayed);
  const scores = { date, branch: night.branch, replayed: night.replayed, targets: night.scores };
  const tracker = await requireTracker(forge, settings.tracker);
  await checkLedger(forge, settings.ledger, scores);

  const { failures, notMeasured } = await handleFailures(night, settings, context);
  const pullRequests = [...new Set(failures.flatMap(({ pullRequest }) => pullRequest ?? []))];
  const trackerComment = await commentOnTracker(context, { tracker, failures, isReplay: replayed });
  await appendToLedger(forge, settings, scores);
  const ending = { failures, notMeasured, pullRequests, ledger, trackerComment, replayed };
  await closeNight(context, issue, { ...ending, tracker: tracker.url });
  return { date, status: 'done', ...ending, issue: issue.url, closed: true };
}
