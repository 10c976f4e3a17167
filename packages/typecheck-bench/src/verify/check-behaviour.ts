import { orUnmeasured } from '@vibegate/checker/internal';
import type { BenchRun } from '@vibegate/results';
import type { TestReport } from '@vibegate/signature';
import type { Edits } from '../compiler/view.ts';
import { emitsSameJavaScript } from '../generate/same-javascript.ts';
import type { OpenTask } from '../load/open-task.ts';
import { applyEdits } from '../load/task-files.ts';
import { runTests } from './run-tests.ts';
import type { Stopwatch } from './stopwatch.ts';

export interface Behaviour {
  readonly status: BenchRun['verification']['behaviour'];
  readonly problem: string | undefined;
  /** The names of the hidden tests that passed. */
  readonly passed: readonly string[];
}

const UNVERIFIED: Behaviour = {
  status: 'unverified',
  problem: "it is unverified: the task has no hidden test, and its JavaScript is not the reference fix's",
  passed: [],
};

/** Runs only once the agents are done, so that nothing of the hidden test can reach one. */
export async function checkBehaviour(
  open: OpenTask,
  edits: Edits,
  expected: readonly string[],
  { time }: Stopwatch,
): Promise<Behaviour> {
  const { hiddenTest } = open.task;
  if (hiddenTest === undefined) {
    const isSame = await time('compilerMs', () =>
      orUnmeasured(emitsSameJavaScript(open.project, open.reference, edits)),
    );
    if (typeof isSame !== 'boolean') {
      return { ...UNVERIFIED, problem: `it is unverified: ${isSame.unmeasured}` };
    }
    return isSame ? { status: 'kept', problem: undefined, passed: [] } : UNVERIFIED;
  }
  const tree = new Map([...applyEdits(open.start, edits), ...open.hidden]);
  const report = await time('testMs', () => runTests(hiddenTest, tree, open));
  const [failure] = report.failures;
  const unrun = findUnrun(expected, report);
  const problem = [
    failure && `the hidden test fails: ${failure.message}`,
    unrun && `the hidden test "${unrun}" did not run`,
    report.isEmpty ? `"${hiddenTest}" found no test, or skipped them all` : undefined,
  ].find(Boolean);
  return { status: problem ? 'broken' : 'kept', problem, passed: report.passed };
}

/** Code that ends the process early makes a test command succeed, and only the missing names show it. */
export function findUnrun(expected: readonly string[], { passed }: TestReport): string | undefined {
  const timesIn = (names: readonly string[], name: string): number =>
    names.filter((each) => each === name).length;
  return expected.find((name) => timesIn(passed, name) < timesIn(expected, name));
}
