import { comparePassSets, type TestStatus } from '@vibegate/validation-gate';
import type { Statuses } from '../reports/identify.ts';
import { isFailure } from '../reports/reported-test.ts';
import type { RegressSettings } from '../settings.ts';
import { describePart, labelId, type Part } from './parts.ts';
import { findRun, runPart, type Run } from './run-part.ts';
import { isUnhandledError } from './unhandled-errors.ts';

export interface ConfirmedRuns {
  readonly runs: readonly Run[];
  readonly flaky: readonly string[];
}

/** Runs each part, and runs it again with the serial command if it differs from its earlier run. */
export async function runConfirmed(
  settings: RegressSettings,
  parts: readonly Part[],
  earlierRuns: readonly Run[],
): Promise<ConfirmedRuns> {
  const runs: Run[] = [];
  const flaky: string[][] = [];
  for (const part of parts) {
    const earlier = findRun(earlierRuns, part);
    const knownFiles = earlier?.testFiles;
    const first = await runPart(settings, part, { knownFiles });
    if (!earlier || !needsConfirming(earlier.statuses, first.statuses)) {
      runs.push(first);
      continue;
    }
    const serial = await runPart(settings, part, { serial: true, knownFiles });
    assertSameNames(first, serial, earlier);
    // The serial command may not print unhandled errors, so only a clean exit shows that it had none.
    const isClean = ![...serial.statuses.values()].some(isFailure);
    const unsteady = comparePassSets(first.statuses, serial.statuses)
      .changes.map(({ id }) => id)
      .filter((id) => isClean || !isUnhandledError(id) || !first.statuses.has(id));
    const statuses = new Map(first.statuses);
    for (const id of unsteady) {
      const status = settle(earlier.statuses.get(id), first.statuses.get(id), serial.statuses.get(id));
      if (status) statuses.set(id, status);
      else statuses.delete(id);
    }
    runs.push({ ...first, statuses });
    flaky.push(unsteady.map((id) => labelId(part, id)));
  }
  return { runs, flaky: flaky.flat() };
}

/** A new test that passes contradicts nothing. */
function needsConfirming(earlier: Statuses, now: Statuses): boolean {
  return comparePassSets(earlier, now).changes.some(
    ({ before, after }) => before !== 'absent' || after !== 'passed',
  );
}

type Seen = TestStatus | undefined;

/** A test that passed in only one of the two runs is neither broken nor mended, so it keeps its standing. */
function settle(earlier: Seen, first: Seen, serial: Seen): Seen {
  return first === 'passed' || serial === 'passed' ? earlier : serial;
}

function assertSameNames(first: Run, serial: Run, earlier: Run): void {
  const isKnown = (id: string): boolean => first.statuses.has(id) || earlier.statuses.has(id);
  if ([...serial.statuses.keys()].some(isKnown)) return;
  throw new Error(
    `The command and the serial command for ${describePart(first.part)} report no test in common. Give them the same tests and the same reporter.`,
  );
}
