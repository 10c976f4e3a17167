import type { NightSummary } from '@vibegate/results';
import type { Tone } from '../html/parts.ts';
import { count, percent } from '../html/wording.ts';
import type { FailureRecord, NightRecord } from '../night-record.ts';
import { describeSightings } from './gate-tallies.ts';
import { standingOf, STANDINGS, type Standing } from './standing.ts';

/** Something that the maintainer should do. */
export interface Need {
  readonly label: string;
  readonly tone: Tone;
  readonly title: string;
  readonly detail: string;
  readonly failures: readonly FailureRecord[];
  readonly action?: { readonly label: string; readonly address: string };
}

const UNSETTLED = [
  ['inconclusive', 'The gate could not decide on', 'Nothing was proved either way, and nothing was changed.'],
  ['backed-out', 'No fix held for', 'No attempt at a fix passed the gate, so nothing was changed.'],
  ['unfixed', 'Nothing was changed for', 'Fresh agents made the error again, and no fix was proposed.'],
  ['ungated', 'The gate never tried', 'The library may be at fault, but no fresh agent was asked.'],
] as const;

export function findNeeds(record: NightRecord, summary: NightSummary | null): Need[] {
  const having = (standing: Standing): FailureRecord[] =>
    (record.failures ?? []).filter((failure) => standingOf(failure) === standing);
  const unsettled = UNSETTLED.map(([standing, opening, detail]): Need => {
    const failures = having(standing);
    return {
      ...STANDINGS[standing],
      title: `${opening} ${count(failures.length, 'failure')}`,
      detail,
      failures,
    };
  });
  const aboutFailures = [
    ...byPullRequest(having('fixed')).map((failures) => reviewNeed(failures, record)),
    ...byPullRequest(having('awaiting-merge')).map((failures) => mergeNeed(failures)),
    concernNeed(having('concern'), record),
    ...unsettled,
  ];
  return [
    ...(summary === null || summary.hasScore ? [] : [coverageNeed(summary)]),
    // A night with no score is never published, so there is nothing for the Debugger to read.
    ...(record.failures === null && summary?.hasScore !== false ? [debugNeed(record)] : []),
    ...aboutFailures.filter(({ failures }) => failures.length > 0),
  ];
}

function coverageNeed({ usableTrials, targets, minCoverage }: NightSummary): Need {
  const short = targets
    .filter(({ coverage }) => coverage === 0 || coverage < minCoverage)
    .map(({ name, scored, trials }) => `${scored} of ${trials} on ${name}`);
  const detail =
    usableTrials === 0
      ? 'No trial gave code that could be scored. Each one says why, under its prompt.'
      : `A score needs ${percent(minCoverage)} of the trials. Scored: ${short.join(', ')}.`;
  return {
    label: 'Low coverage',
    tone: 'bad',
    title: 'Too few trials were scored, so the night has no score',
    detail,
    failures: [],
  };
}

function debugNeed({ date, isPreview }: NightRecord): Need {
  return {
    label: 'Not debugged',
    tone: 'unknown',
    title: 'The Debugger has not finished this night',
    detail: isPreview
      ? 'A preview leaves no night on the forge. Run `vibegate night` to do both steps.'
      : `Run \`vibegate debug --date ${date}\` to classify its failures and try fixes.`,
    failures: [],
  };
}

function reviewNeed(failures: readonly FailureRecord[], { isPreview }: NightRecord): Need {
  const sightings = (side: 'before' | 'after'): string =>
    describeSightings(failures.flatMap((failure) => failure[side]));
  const [only] = failures.length === 1 ? failures : [];
  const isCounted = only !== undefined && only.before.length > 0 && only.after.length > 0;
  return {
    ...STANDINGS.fixed,
    title:
      isPreview && !failures[0]?.pullRequest
        ? 'A fix passed the gate, but a preview opens no pull request'
        : 'Review a fix that passed the gate',
    detail: isCounted
      ? `Seen in ${sightings('before')} before the fix, and ${sightings('after')} after.`
      : 'Fresh agents went wrong before the fix, and not after it.',
    failures,
    ...pullRequestAction(failures),
  };
}

function mergeNeed(failures: readonly FailureRecord[]): Need {
  return {
    ...STANDINGS['awaiting-merge'],
    title: 'Merge or close an earlier night’s fix',
    detail: 'Agents still make the error. It is not tried again while the pull request is open.',
    failures,
    ...pullRequestAction(failures),
  };
}

function concernNeed(failures: readonly FailureRecord[], { links }: NightRecord): Need {
  const address = links.trackerComment;
  return {
    ...STANDINGS.concern,
    title:
      failures.length === 1
        ? 'Look at an API that agents keep getting wrong'
        : `Look at ${failures.length} API concerns`,
    detail: 'Reproduced with fresh agents, and put down to the API.',
    failures,
    ...(address !== null && { action: { label: 'Tracker comment', address } }),
  };
}

function pullRequestAction([first]: readonly FailureRecord[]): Pick<Need, 'action'> {
  const address = first?.pullRequest;
  return address ? { action: { label: 'Pull request', address } } : {};
}

/** One change can mend several failures. Where there is no pull request, its diff tells which. */
function byPullRequest(failures: readonly FailureRecord[]): FailureRecord[][] {
  const changeOf = (failure: FailureRecord): unknown => failure.pullRequest ?? failure.diff ?? failure;
  return [...new Set(failures.map(changeOf))].map((change) =>
    failures.filter((each) => changeOf(each) === change),
  );
}
