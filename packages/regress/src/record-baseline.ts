import { relative, resolve } from 'node:path';
import { assertTestsRan, findDifferences, type Findings } from './findings.ts';
import { bucketOf, bucketPart, commandsFor, describePart, type Part } from './running/parts.ts';
import { combineRuns, findRun, runPart, type Run } from './running/run-part.ts';
import { findScope, type Scope } from './scope.ts';
import type { RegressSettings } from './settings.ts';
import { takeSnapshot, withTestOutput } from './snapshot.ts';
import { readState, writeState, type Snapshot } from './state.ts';
import { addBaseline } from './unswept.ts';

export interface BaselineResult extends Findings, Scope {
  readonly kind: 'baseline';
  readonly verdict: 'recorded';
  readonly wholeSuite: boolean;
}

/**
 * Records the results before an edit. `paths` are the files or folders about to be touched. With none, it records
 * the whole suite and each bucket, so that any edit can be checked by only the tests that it calls for.
 */
export async function recordBaseline(
  settings: RegressSettings,
  { paths = [] }: { readonly paths?: readonly string[] } = {},
): Promise<BaselineResult> {
  const files = await takeSnapshot(settings);
  const scope = findScope(
    settings,
    paths.flatMap((path) => expandFolder(relative(settings.root, resolve(settings.root, path)), files)),
  );
  const parts = chooseParts(settings, paths, scope);
  // A fault in the settings should not wait for a long run to end.
  for (const part of parts) commandsFor(settings, part);
  const unswept = await readState(settings, 'unswept');

  const runs: Run[] = [];
  for (const part of parts) {
    const run = await runPart(settings, part);
    assertTestsRan(run.statuses, describePart(part));
    runs.push(run);
  }
  const recordedFiles = await withTestOutput(settings, files);
  await writeState(settings, 'unswept', {
    runs: addBaseline(unswept?.runs ?? [], runs),
    files: recordedFiles,
  });
  await writeState(settings, 'baseline', { runs, files: recordedFiles });

  const whole = findRun(runs, 'all');
  const distinctRuns = whole ? [whole] : runs;
  await writeState(settings, 'last-run', { runs: distinctRuns });
  const statuses = combineRuns(distinctRuns);
  return {
    kind: 'baseline',
    verdict: 'recorded',
    ...findDifferences(statuses, statuses),
    wholeSuite: whole !== undefined,
    buckets: parts.flatMap((part) => bucketOf(part) ?? []),
    widenedBy: scope.widenedBy,
  };
}

function chooseParts(settings: RegressSettings, paths: readonly string[], scope: Scope): Part[] {
  if (paths.length === 0) return ['all', ...Object.keys(settings.buckets ?? {}).map(bucketPart)];
  if (scope.widenedBy.length > 0) return ['all'];
  if (scope.buckets.length > 0) return scope.buckets.map(bucketPart);
  throw new Error(
    `The settings ignore ${paths.join(', ')}, so there are no tests to record. Name other paths, or none.`,
  );
}

function expandFolder(path: string, files: Snapshot): string[] {
  const inside = [...files.keys()].filter((file) => path === '' || file.startsWith(`${path}/`));
  return inside.length > 0 ? inside : [path];
}
