import { assertTestsRan, type Findings } from './findings.ts';
import { readReference, refreshPassCache, runEverything } from './full-run.ts';
import { describePart, labelId } from './running/parts.ts';
import type { Run } from './running/run-part.ts';
import type { RegressSettings } from './settings.ts';
import { takeSnapshot } from './snapshot.ts';
import { writeState } from './state.ts';

export interface SweepResult extends Findings {
  readonly kind: 'sweep';
  /** `recorded` is the first sweep, which has nothing to compare with. */
  readonly verdict: 'no-regressions' | 'regressed' | 'recorded';
  readonly flaky: readonly string[];
}

/** Runs every test against the pass cache, and refreshes the cache unless something regressed. */
export async function sweep(settings: RegressSettings): Promise<SweepResult> {
  const reference = await readReference(settings);
  const files = await takeSnapshot(settings);
  const { runs, flaky, findings } = await runEverything(settings, reference);
  await writeState(settings, 'last-run', { runs });
  if (findings.regressed.length > 0) return { kind: 'sweep', verdict: 'regressed', ...findings, flaky };

  for (const { part, statuses } of runs) if (part === 'all') assertTestsRan(statuses, describePart(part));
  // New failures stay out of the cache, so they are reported until they pass or a bump gives their reason.
  const newFailures = new Set(findings.newFailures);
  const accepted = runs.map((run) => without(run, newFailures));
  await refreshPassCache(settings, accepted, files, reference?.reasons);
  return { kind: 'sweep', verdict: reference ? 'no-regressions' : 'recorded', ...findings, flaky };
}

function without(run: Run, ids: ReadonlySet<string>): Run {
  return { ...run, statuses: new Map([...run.statuses].filter(([id]) => !ids.has(labelId(run.part, id)))) };
}
