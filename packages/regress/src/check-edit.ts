import { adverseVerdict, assertTestsRan, findDifferences, type Findings } from './findings.ts';
import { bucketOf, bucketPart, commandsFor, describePart } from './running/parts.ts';
import { runConfirmed } from './running/run-confirmed.ts';
import { combineRuns, findRun, type Run } from './running/run-part.ts';
import { describeWidening, findScope, type Scope } from './scope.ts';
import type { RegressSettings } from './settings.ts';
import { changedPaths, takeSnapshot } from './snapshot.ts';
import { readState, stateFolderOf, writeState, type State } from './state.ts';

export interface CheckResult extends Findings, Scope {
  readonly kind: 'check';
  /** `held` speaks only for the tests that ran, and `not-run` means that every touched path is ignored. */
  readonly verdict: 'held' | 'regressed' | 'inconclusive' | 'not-run';
  readonly flaky: readonly string[];
  readonly touched: readonly string[];
  readonly wholeSuite: boolean;
}

/** Runs the tests that the paths touched since the baseline call for, and compares them with it. */
export async function checkEdit(settings: RegressSettings): Promise<CheckResult> {
  const baseline = await readState(settings, 'baseline');
  if (!baseline) {
    throw new Error(`There is no baseline in ${stateFolderOf(settings)}. Record one before the edit.`);
  }
  const touched = changedPaths(settings, baseline.files, await takeSnapshot(settings));
  const scope = findScope(settings, touched);
  // With nothing touched, the edit may be in a file that git ignores, so everything recorded runs again.
  const earlierRuns =
    touched.length === 0 ? widestRuns(baseline) : await coveringRuns(settings, baseline, scope);
  for (const run of earlierRuns) assertSameCommand(settings, run);

  const parts = earlierRuns.map(({ part }) => part);
  const { runs, flaky } = await runConfirmed(settings, parts, earlierRuns);
  if (runs.length > 0) await writeState(settings, 'last-run', { runs });
  const findings = findDifferences(combineRuns(earlierRuns), combineRuns(runs));
  const adverse = adverseVerdict(findings);
  if (!adverse) for (const run of runs) assertTestsRan(run.statuses, describePart(run.part));
  return {
    kind: 'check',
    verdict: adverse ?? (runs.length > 0 ? 'held' : 'not-run'),
    ...findings,
    flaky,
    touched,
    wholeSuite: parts.includes('all'),
    buckets: parts.flatMap((part) => bucketOf(part) ?? []),
    widenedBy: scope.widenedBy,
  };
}

function widestRuns({ runs }: State): readonly Run[] {
  const whole = findRun(runs, 'all');
  return whole ? [whole] : runs;
}

async function coveringRuns(settings: RegressSettings, baseline: State, scope: Scope): Promise<Run[]> {
  const uncovered = scope.buckets.map(bucketPart).filter((part) => !findRun(baseline.runs, part));
  const widening = describeWidening(scope);
  if (widening === undefined && uncovered.length === 0) {
    return scope.buckets.flatMap((name) => findRun(baseline.runs, bucketPart(name)) ?? []);
  }
  const whole = findRun(baseline.runs, 'all') ?? (await sweepOfSameFiles(settings, baseline));
  if (whole) return [whole];

  const needed = widening ? `the whole suite (${widening})` : uncovered.map(describePart).join(' and ');
  const recorded = baseline.runs.map(({ part }) => describePart(part)).join(' and ');
  throw new Error(
    `The edit calls for ${needed}, but the baseline has only ${recorded}. Set the edit aside ("git stash --include-untracked"), record a baseline with no paths, and bring it back ("git stash pop").`,
  );
}

/** A sweep of the very files that the baseline saw is as good as a baseline of the whole suite. */
async function sweepOfSameFiles(settings: RegressSettings, baseline: State): Promise<Run | undefined> {
  const cache = await readState(settings, 'pass-cache');
  const isSame = cache && changedPaths(settings, cache.files, baseline.files).length === 0;
  return isSame ? findRun(cache.runs, 'all') : undefined;
}

function assertSameCommand(settings: RegressSettings, { part, command }: Run): void {
  const current = commandsFor(settings, part).command;
  if (current === command) return;
  throw new Error(
    `The baseline ran ${describePart(part)} with "${command}", but the settings now give "${current}". Change it back, or record a new baseline.`,
  );
}
