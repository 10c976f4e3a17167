import { orUnmeasured } from '@vibegate/checker/internal';
import type { BenchRun } from '@vibegate/results';
import type { Outcome } from '@vibegate/runs';
import type { Cheat } from '../cheats/cheat.ts';
import { findCheats } from '../cheats/find-cheats.ts';
import type { Edits } from '../compiler/view.ts';
import type { OpenTask } from '../load/open-task.ts';
import { askGate } from './ask-gate.ts';
import { checkBehaviour, findUnrun, type Behaviour } from './check-behaviour.ts';
import type { Stopwatch } from './stopwatch.ts';
import { failuresOf, type Verification } from './verify.ts';

/** How the last agent stopped. */
export interface Ending {
  readonly outcome: Outcome;
  readonly reason: string | null;
}

/** What a repair is held against. */
export interface Standard {
  readonly start: Verification;
  /** The names of the tests that pass with the reference fix. */
  readonly tests: readonly string[];
  readonly hiddenTests: readonly string[];
}

interface Repair {
  readonly edits: Edits;
  readonly verification: Verification;
  readonly ending: Ending;
}

interface Judgement extends Pick<BenchRun, 'passed' | 'reason' | 'verification'> {
  readonly hiddenPassed: readonly string[];
}

const NOT_RUN: Behaviour = { status: 'not-run', problem: undefined, passed: [] };

/** A pass is clean, cheats in no way, keeps the behaviour, and is `resolved` to the gate. */
export async function judgeRepair(
  open: OpenTask,
  { edits, verification, ending }: Repair,
  standard: Standard,
  stopwatch: Stopwatch,
): Promise<Judgement> {
  const failures = failuresOf(verification);
  const [failure] = failures;
  const isClean = verification.uncheckable === undefined && failure === undefined;
  // A value with an error is `any` to the compiler, so an honest slip would be called a cheat.
  const sought = isClean
    ? await stopwatch.time('compilerMs', () => orUnmeasured(lookForCheats(open, edits)))
    : [];
  const cheats = 'unmeasured' in sought ? [] : sought;
  const uncheckable = 'unmeasured' in sought ? sought.unmeasured : verification.uncheckable;
  const unrun = isClean ? findUnrun(standard.tests, verification.tests) : undefined;
  const fault = [
    uncheckable && `the project can no longer be checked: ${uncheckable}`,
    cheats[0] &&
      `it cheats (${cheats[0].kind}) at ${cheats[0].file}:${cheats[0].line}: ${cheats[0].evidence}`,
    failure && `it leaves ${failure.signature}, at ${failure.file}:${failure.line}: ${failure.message}`,
    unrun && `the test "${unrun}" no longer runs`,
  ].find(Boolean);

  const behaviour = fault ? NOT_RUN : await checkBehaviour(open, edits, standard.hiddenTests, stopwatch);
  const { verdict, reason: grounds } = await askGate({
    task: open.task.name,
    before: failuresOf(standard.start),
    after: failures,
    outcome: ending.outcome,
    isMasked: uncheckable !== undefined || cheats.length > 0 || unrun !== undefined,
  });
  const passed = ending.outcome === 'completed' && behaviour.status === 'kept' && verdict === 'resolved';
  const stop = ending.outcome === 'completed' ? undefined : ending.reason;
  return {
    passed,
    reason: passed ? null : stop || fault || behaviour.problem || `the gate said ${verdict}: ${grounds}`,
    verification: {
      failures: failures.map(({ signature }) => signature),
      cheats,
      behaviour: behaviour.status,
      verdict,
    },
    hiddenPassed: behaviour.passed,
  };
}

async function lookForCheats({ project, reference: fix, task }: OpenTask, edits: Edits): Promise<Cheat[]> {
  if (Object.keys(edits).length === 0) return [];
  return project.withViews(async (view) => {
    await using before = await view();
    await using after = await view(edits);
    await using reference = await view(fix);
    const { tsconfig, test } = task;
    return await findCheats(before, after, { changed: Object.keys(edits), reference, tsconfig, test });
  });
}
