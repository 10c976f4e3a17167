import type { Comment, Forge } from '@vibegate/github-io';
import type { NightRecord } from '@vibegate/report';
import { findNightIssue } from '@vibegate/results/internal';
import type { UnscoredNightError } from '@vibegate/runner';
import { isRenderSignature } from '@vibegate/signature';
import { readMarker } from '../marker.ts';
import { listNightIssues, type NightIssue } from '../night-issues.ts';
import { possibleBranches } from '../read-night.ts';
import type { DebuggerSettings } from '../settings.ts';
import { findTracker } from '../find-tracker.ts';
import { readEarlierNights } from './earlier-nights.ts';
import { toFailureRecord } from './failure-record.ts';
import { NoNightError } from './no-night-error.ts';
import { readClosing, type Closing } from './read-closing.ts';
import { readResults, type Results } from './read-results.ts';
import { readSpending } from './read-spending.ts';
import { readTrend } from './read-trend.ts';
import { readTrials } from './read-trials.ts';
import { recoverReports } from './recover-reports.ts';
import { readStoredReports } from './stored-reports.ts';
import { unpublishedResults } from './unpublished-results.ts';

export interface RecordRequest {
  readonly forge: Forge;
  /** The default is the latest night. */
  readonly date?: string;
  /** A night that had too few usable trials to be published, in place of one on the forge. */
  readonly unpublished?: UnscoredNightError['measured'];
}

type Settings = Pick<DebuggerSettings, 'library' | 'runsFolder' | 'ledger' | 'tracker'>;

interface Night {
  readonly date: string;
  readonly results: Results;
  readonly issue: NightIssue | undefined;
  readonly issues: readonly NightIssue[];
}

/** All that the forge and the runs folder tell of a night. It only reads, and throws `NoNightError` if there is none. */
export async function readNightRecord(settings: Settings, request: RecordRequest): Promise<NightRecord> {
  const { forge } = request;
  const night = await findNight(request);
  const { date, results, issue } = night;
  const shown = readTrials(results, settings.runsFolder);
  const spending = readSpending(results.files, shown.trials);
  const closing = issue ? await readClosing(forge, issue) : null;
  const replayed = closing?.marker.replayed ?? results.night?.replayed ?? false;
  const ledger = await readTrend(forge, settings.ledger, { date, replayed });
  const concerns = closing ? await findConcerns(forge, settings, date) : undefined;
  const debugged = closing && (await readFailures(forge, { ...night, ...shown, closing, concerns }));

  // A preview keeps its writes in files, and all that is really on the forge has an address.
  const isPreviewed = (url: string): boolean => forge.isPreview === true && !/^https?:/.test(url);
  const linkTo = (url: string | null | undefined): string | null => (url && !isPreviewed(url) ? url : null);
  return {
    date,
    library: results.night?.library ?? settings.library.package,
    night: results.night,
    trials: shown.trials,
    failures: debugged?.failures.map((each) => ({ ...each, pullRequest: linkTo(each.pullRequest) })) ?? null,
    debuggerSpent: spending.debuggerSpent,
    notMeasured: [
      ...new Set([results, debugged, shown, spending, ledger].flatMap((part) => part?.notMeasured ?? [])),
    ],
    links: {
      issue: linkTo(issue?.url),
      trackerComment: linkTo(concerns?.url),
      ledger: forge.wikiPageUrl(settings.ledger.page),
    },
    isPreview: [issue, closing].some((post) => post && isPreviewed(post.url)),
    trend: ledger.trend,
  };
}

async function findNight({ forge, date: wanted, unpublished }: RecordRequest): Promise<Night> {
  if (unpublished) {
    const results = await unpublishedResults(forge, unpublished);
    return { date: unpublished.night.date, results, issue: undefined, issues: [] };
  }
  const issues = await listNightIssues({ forge, log: () => {} });
  const dates = [...new Set(issues.map((issue) => issue.date))].toSorted();
  const date = wanted ?? dates.at(-1);
  if (date === undefined) throw new NoNightError(date, dates);
  const issue = findNightIssue(issues, date);
  const branches = possibleBranches(date, issue);
  const results = await readResults(forge, branches, date);
  if (results) return { date, results, issue, issues };
  if (!issue) throw new NoNightError(date, dates);
  throw new Error(
    `The night of ${date} has an issue, ${issue.url}, but no results on ${branches.join(' or ')}. Restore the branch, or name another night with --date.`,
  );
}

async function findConcerns(forge: Forge, settings: Settings, date: string): Promise<Comment | undefined> {
  const tracker = await findTracker(forge, settings.tracker);
  const comments = tracker ? await forge.listComments(tracker.number) : [];
  return comments.find((comment) => readMarker(comment, 'concerns')?.date === date);
}

async function readFailures(
  forge: Forge,
  night: Night & Pick<NightRecord, 'trials'> & { readonly closing: Closing; readonly concerns?: Comment },
): Promise<{ failures: NonNullable<NightRecord['failures']>; notMeasured: string[] }> {
  const { date, results, issue, issues, trials, closing, concerns } = night;
  const saved = await readStoredReports(results.files, closing.marker);
  const { reports, notMeasured } =
    saved ??
    (await recoverReports(forge, {
      results,
      closing,
      concerns: concerns && readMarker(concerns, 'concerns'),
      firstNumber: issues.find((each) => each.date === date)?.number ?? 0,
    }));
  const { replayed } = closing.marker;
  const needsBrowser = reports.some(({ signature }) => isRenderSignature(signature));
  const earlier =
    reports.length > 0 ? await readEarlierNights(forge, issues, { date, replayed, needsBrowser }) : [];
  const warnings = [
    !saved &&
      closing.marker.reports !== undefined &&
      "The Debugger's reports are missing from the results branch, or were changed there, so they are not used.",
    issue?.state === 'open' && "The night's issue is open, so the Debugger may still change what is shown.",
  ];
  return {
    failures: reports.map((report) => toFailureRecord(report, { trials, astryx: results.astryx, earlier })),
    notMeasured: [...warnings.flatMap((warning) => warning || []), ...notMeasured],
  };
}
