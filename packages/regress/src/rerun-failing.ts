import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { findDifferences, hasRun, idsWith, type Findings } from './findings.ts';
import { judgeRerun } from './judge-rerun.ts';
import { outermostName, type Statuses } from './reports/identify.ts';
import { isFailure } from './reports/reported-test.ts';
import { commandsFor, labelId } from './running/parts.ts';
import { combineRuns, runPart, type Run } from './running/run-part.ts';
import type { RegressSettings } from './settings.ts';
import { readState, stateFolderOf } from './state.ts';

export interface RerunResult extends Findings {
  readonly kind: 'only-failing';
  /** Always `partial`: tests that passed are not looked at, so an empty `regressed` says nothing. */
  readonly verdict: 'partial';
  /** Includes a test that is now skipped or gone, since it was not seen to pass. */
  readonly stillFailing: readonly string[];
}

/** Runs again what failed in the last baseline, check, sweep or bump. It stores nothing. */
export async function rerunFailing(settings: RegressSettings): Promise<RerunResult> {
  const last = await readState(settings, 'last-run');
  if (!last) {
    throw new Error(
      `No run is recorded in ${stateFolderOf(settings)}, so no failure is known. Run a baseline or a sweep first.`,
    );
  }
  const before: Run[] = [];
  const after: Run[] = [];
  const stillFailing: string[][] = [];
  for (const earlier of last.runs) {
    const failures: Statuses = new Map([...earlier.statuses].filter(([, status]) => isFailure(status)));
    if (failures.size === 0) continue;
    const onlyFiles = filesOf([...failures.keys()], earlier, settings.root);
    const run = await runPart(settings, earlier.part, { onlyFiles, knownFiles: onlyFiles });

    const statuses = new Map(judgeRerun(earlier.statuses, run.statuses));
    for (const id of idsWith(failures, 'errored')) {
      if (!statuses.has(id) && (await ranUnnamed(settings, id, earlier, run, onlyFiles))) {
        statuses.set(id, 'passed');
      }
    }
    const notPassing = [...failures.keys()].filter((id) => statuses.get(id) !== 'passed');
    const newlyFailing = [...run.statuses.keys()].filter(
      (id) => isFailure(run.statuses.get(id)) && !failures.has(id),
    );
    stillFailing.push([...notPassing, ...newlyFailing].map((id) => labelId(run.part, id)));
    before.push({ ...earlier, statuses: failures });
    after.push({ ...run, statuses });
  }
  const findings = findDifferences(combineRuns(before), combineRuns(after));
  return {
    kind: 'only-failing',
    verdict: 'partial',
    ...findings,
    stillFailing: stillFailing.flat().toSorted(),
  };
}

/** Whether any test in `file` ran, for a report such as node:test's TAP that does not say where its tests are. */
async function ranUnnamed(
  settings: RegressSettings,
  file: string,
  earlier: Run,
  rerun: Run,
  rerunFiles: readonly string[] | undefined,
): Promise<boolean> {
  const onlyFiles = filesOf([file], earlier, settings.root);
  const unnamed = (run: Run): string[] =>
    [...run.statuses.keys()].filter(
      (id) => hasRun(run.statuses.get(id)) && !run.testFiles.includes(outermostName(id)),
    );
  if (onlyFiles?.[0] !== file || unnamed(rerun).length === 0) return false;
  const canNarrow =
    commandsFor(settings, rerun.part, onlyFiles).command !== commandsFor(settings, rerun.part, []).command;
  if (!canNarrow) return unnamed(rerun).some((id) => !hasRun(earlier.statuses.get(id)));
  return rerunFiles?.length === 1 || unnamed(await runPart(settings, rerun.part, { onlyFiles })).length > 0;
}

/** Undefined if any test's file is unknown, and then the whole part has to run. */
function filesOf(ids: readonly string[], { testFiles }: Run, root: string): string[] | undefined {
  const files = [...new Set(ids.map(outermostName))];
  return files.every((file) => testFiles.includes(file) && existsSync(resolve(root, file)))
    ? files
    : undefined;
}
