import type { Issue, PullRequest } from '@vibegate/github-io';
import type { NightContext } from '@vibegate/runner';
import type { Diagnosis } from './diagnose.ts';
import { reportUngated, type FailureReport } from './failure-report.ts';
import { isSameFailure, readMarker, type Marker } from './marker.ts';
import { FIX_LABEL, fixBranchPrefix } from './pull-request.ts';
import { loadReports } from './saved-reports.ts';

export type FindPublished = (failure: Diagnosis) => FailureReport | undefined;

interface Night {
  readonly branch: string;
  readonly isReplay: boolean;
  readonly issue: Issue;
  readonly tracker: Issue;
  /** The number of the date's first issue. Its pull requests all came later. */
  readonly firstNumber: number;
}

/**
 * Finishes or clears away what an interrupted run of the night left half done, and tells what it published. Those
 * failures are not gated again: new trials would cost money, and could contradict what has been posted.
 */
export async function resumeNight(
  context: NightContext,
  night: Night,
): Promise<{ findPublished: FindPublished; pullRequests: PullRequest[] }> {
  const { forge, date } = context;
  const pullRequests = await forge.listPullRequests({ closedFrom: night.firstNumber });
  await removeStrayBranches(context, pullRequests);

  const fixes: { url: string; marker: Marker; reports: FailureReport[] }[] = [];
  for (const pullRequest of pullRequests) {
    const marker = readMarker(pullRequest, 'fix');
    if (!marker || !isTonights(marker, date, night)) continue;
    if (!pullRequest.labels.includes(FIX_LABEL)) await forge.addLabels?.(pullRequest.number, [FIX_LABEL]);
    fixes.push({ url: pullRequest.url, marker, reports: await loadReports(forge, night.branch, marker) });
  }
  const gated = await readGated(context, night);

  const findPublished: FindPublished = (failure) => {
    const isIt = isSameFailure.bind(undefined, failure);
    const fix = fixes.findLast(({ marker, reports }) => marker.failures.some(isIt) || reports.some(isIt));
    // A failure that a mended config has since put in another class is looked at afresh.
    if (!fix) return gated.find((report) => isIt(report) && report.candidate === failure.class);
    const report = fix.reports.find(isIt) ?? { ...reportUngated(failure), verdict: 'resolved' };
    return { ...report, outcome: 'fixed', pullRequest: fix.url };
  };
  return { findPublished, pullRequests };
}

/** The tracker's comment is posted once all gating is over, so it vouches for the reports of the whole night. */
async function readGated({ forge, date }: NightContext, night: Night): Promise<FailureReport[]> {
  const posted = (await forge.listComments(night.tracker.number))
    .flatMap((comment) => readMarker(comment, 'concerns') ?? [])
    .find((marker) => isTonights(marker, date, night));
  if (!posted) return [];
  const reports = await loadReports(forge, night.branch, posted);
  // A finished night is reopened in the hope of a fix, so what could be fixed, or got no verdict, has another try.
  const wasFinished = (await forge.listComments(night.issue.number)).some((each) =>
    readMarker(each, 'closing'),
  );
  return wasFinished ? reports.filter(isSettledConcern) : reports;
}

function isSettledConcern({ candidate, verdict }: FailureReport): boolean {
  return candidate === 'api' && verdict !== null && verdict !== 'inconclusive';
}

function isTonights(marker: Marker, date: string, { isReplay }: Night): boolean {
  return marker.date === date && marker.replayed === isReplay;
}

/** Without a lock, a branch with no pull request could be that of another run, which is about to open one. */
async function removeStrayBranches(
  { forge, date, log }: NightContext,
  pullRequests: readonly PullRequest[],
): Promise<void> {
  if (!forge.withLock || !forge.listBranches || !forge.deleteBranch) return;
  const suspects = (await forge.listBranches(fixBranchPrefix(date))).filter(
    (branch) => /-[\da-f]{7}$/.test(branch) && !pullRequests.some(({ head }) => head === branch),
  );
  if (suspects.length === 0) return;
  // Deleting cannot be undone, and one may belong to a pull request from before the night's issue.
  const heads = new Set((await forge.listPullRequests()).map(({ head }) => head));
  for (const branch of suspects.filter((each) => !heads.has(each))) {
    log(`Removing ${branch}, which an interrupted run left with no pull request`);
    await forge.deleteBranch(branch);
  }
}
