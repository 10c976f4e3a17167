import { chooseAnchor, type TestReport } from '@vibegate/signature';
import type { ProjectError } from '../compiler/errors.ts';
import type { Edits } from '../compiler/view.ts';
import type { OpenTask } from '../load/open-task.ts';
import { applyEdits } from '../load/task-files.ts';
import { runTests } from './run-tests.ts';
import type { Stopwatch } from './stopwatch.ts';

/** A compiler error or a failing test. */
export type Failure = ProjectError;

export interface Verification {
  readonly errors: readonly Failure[];
  readonly tests: TestReport;
  /** Why the compiler could not check the edited project, which is then not clean. */
  readonly uncheckable?: string;
}

const NO_TESTS: TestReport = { passed: [], failures: [] };

/** Both signals are verified alike: the compiler, then the task's tests if it has any. */
export async function verify(open: OpenTask, edits: Edits, { time }: Stopwatch): Promise<Verification> {
  const compiled = await time('compilerMs', () => compile(open, edits));
  const { test } = open.task;
  const tests =
    test === undefined
      ? NO_TESTS
      : await time('testMs', () => runTests(test, applyEdits(open.start, edits), open));
  return { ...compiled, tests };
}

export function failuresOf({ errors, tests }: Verification): Failure[] {
  return [...errors, ...tests.failures];
}

/** The task's own signal comes first. Null when nothing is left that an agent could be shown. */
export function anchorOf(
  { errors, tests, uncheckable }: Verification,
  signal: 'typecheck' | 'test',
  prefer: readonly string[] | undefined,
): Failure | null {
  if (uncheckable !== undefined) return null;
  const [error, test] = [chooseAnchor(errors, { prefer }), chooseAnchor(tests.failures)];
  return signal === 'test' ? (test ?? error) : (error ?? test);
}

async function compile({ project }: OpenTask, edits: Edits): Promise<Omit<Verification, 'tests'>> {
  const findErrors = (changes: Edits): Promise<ProjectError[]> =>
    project.withViews(async (view) => {
      await using changed = await view(changes);
      return await changed.errors();
    });
  try {
    return { errors: await findErrors(edits) };
  } catch (error) {
    // The edits are at fault only if the compiler still works without them.
    await findErrors({});
    return { errors: [], uncheckable: (error as Error).message.replaceAll(project.folder, 'the workspace') };
  }
}
