import type { Forge } from '@vibegate/github-io';
import { collectFailures, type Failure } from '../failures.ts';
import { readMarker, type Marker } from '../marker.ts';
import { nameOf, type Closing, type Told } from './read-closing.ts';
import type { Results } from './read-results.ts';
import { readStoredReports, type StoredReport, type StoredReports } from './stored-reports.ts';

interface Sources {
  readonly results: Results;
  readonly closing: Closing;
  /** The marker of the night's comment on the tracker. */
  readonly concerns: Marker | undefined;
  /** The number of the date's first issue. */
  readonly firstNumber: number;
}

/**
 * For a night whose closing comment vouches for no reports: one of an earlier release, or with a damaged branch. That
 * comment says how each failure ended, and the tracker's comment and the pull requests may vouch for the detail.
 */
export async function recoverReports(forge: Forge, sources: Sources): Promise<StoredReports> {
  const { results, closing } = sources;
  const found = results.night ? collectFailures(results.night) : [];
  const hasFailures = closing.failures.length > 0 || closing.isCut;
  const vouched = hasFailures ? await readVouched(forge, sources) : [];
  const reports: StoredReport[] = [];
  const notMeasured = [...closing.notMeasured];
  const isSame = (left: Parameters<typeof nameOf>[0]) => (right: typeof left) =>
    nameOf(left) === nameOf(right);

  for (const told of closing.failures) {
    // A reopened night may have ended otherwise than its earlier posts say.
    const saved = vouched
      .filter(isSame(told))
      .find(({ outcome, verdict }) => outcome === told.outcome && verdict === told.verdict);
    reports.push(saved ?? fromComment(told, found.find(isSame(told))));
    if (!saved) {
      notMeasured.push(
        `Of ${told.signature} on ${told.target}, only the closing comment's summary can be shown, without the docs or the gate's trials.`,
      );
    }
  }
  if (closing.isCut) {
    reports.push(
      ...vouched.filter(
        (each, index) => index === vouched.findIndex(isSame(each)) && !reports.some(isSame(each)),
      ),
    );
  }
  for (const { signature, target } of found.filter((each) => !reports.some(isSame(each)))) {
    notMeasured.push(`${signature} on ${target} occurred, but nothing tells how the Debugger judged it.`);
  }
  if (closing.isCut && !results.night) {
    notMeasured.push('The closing comment was cut, so failures may be missing.');
  }
  return { reports, notMeasured };
}

async function readVouched(
  forge: Forge,
  { results, closing, concerns, firstNumber }: Sources,
): Promise<StoredReport[]> {
  const read = async (marker: Marker | undefined): Promise<StoredReport[]> =>
    marker?.date === closing.marker.date && marker.replayed === closing.marker.replayed
      ? ((await readStoredReports(results.files, marker))?.reports ?? [])
      : [];
  const reports = await read(concerns);
  for (const pullRequest of await forge.listPullRequests({ closedFrom: firstNumber })) {
    const fixed = await read(readMarker(pullRequest, 'fix'));
    reports.push(...fixed.map((report) => ({ ...report, pullRequest: pullRequest.url })));
  }
  return reports;
}

function fromComment(told: Told, failure: Failure | undefined): StoredReport {
  return {
    ...told,
    signature: failure?.signature ?? told.signature,
    prompts: failure?.prompts ?? [],
    example: failure?.example ?? { file: '', line: 0, message: '', evidence: '' },
    accepted: null,
    before: [],
    after: [],
    attempts: [],
    pullRequest: null,
  };
}
