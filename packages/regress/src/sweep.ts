import { adverseVerdict, assertTestsRan, type Findings } from './findings.ts';
import { readReference, refreshPassCache, runEverything } from './full-run.ts';
import { nameOf } from './reports/identify.ts';
import { describePart, labelId, type Part } from './running/parts.ts';
import type { Run } from './running/run-part.ts';
import type { RegressSettings } from './settings.ts';
import { takeSnapshot } from './snapshot.ts';
import { writeState } from './state.ts';
import { groupByName } from './twins.ts';

export interface SweepResult extends Findings {
  readonly kind: 'sweep';
  /** `recorded` means that nothing regressed, but a suite had nothing to compare with. */
  readonly verdict: 'no-regressions' | 'regressed' | 'inconclusive' | 'recorded';
  readonly flaky: readonly string[];
  /** The suites that had no earlier run. */
  readonly uncompared: readonly Part[];
}

/** Runs every test against the pass cache, and refreshes the cache unless something regressed. */
export async function sweep(settings: RegressSettings): Promise<SweepResult> {
  const reference = await readReference(settings);
  const files = await takeSnapshot(settings);
  const { runs, flaky, findings, uncompared } = await runEverything(settings, reference);
  await writeState(settings, 'last-run', { runs });
  const adverse = adverseVerdict(findings);
  if (adverse) return { kind: 'sweep', verdict: adverse, ...findings, flaky, uncompared };

  for (const { part, statuses } of runs) if (part === 'all') assertTestsRan(statuses, describePart(part));
  // New failures stay out of the cache, so they are reported until they pass or a bump gives their reason.
  const newFailures = new Set(findings.newFailures);
  const accepted = runs.map((run) => without(run, newFailures));
  await refreshPassCache(settings, accepted, files, reference?.reasons);
  const verdict = uncompared.length > 0 ? 'recorded' : 'no-regressions';
  return { kind: 'sweep', verdict, ...findings, flaky, uncompared };
}

function without(run: Run, ids: ReadonlySet<string>): Run {
  const groups = groupByName(run.statuses);
  const statuses = new Map(run.statuses);
  for (const id of run.statuses.keys()) {
    if (!ids.has(labelId(run.part, id))) continue;
    // One that shares its name keeps its place, or the next sweep would find the group resized.
    if (groups.get(nameOf(id))?.length === 1) statuses.delete(id);
    else statuses.set(id, 'skipped');
  }
  return { ...run, statuses };
}
