import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openProject, type Project } from '../compiler/project.ts';
import { openTask } from '../load/open-task.ts';
import type { BenchSettings } from '../settings.ts';
import { taskFile } from '../task.ts';
import { runTests } from '../verify/run-tests.ts';
import { BASE, NODE_MODULES } from './copy-project.ts';

const ERRORS_SHOWN = 5;
const TEST_MINUTES = 10;

/** A task's failure must come from its mutation alone, so the copy has to compile. */
export async function openCleanCopy(original: string, copy: string, tsconfig: string): Promise<Project> {
  let project: Project | undefined;
  try {
    project = await openProject({ folder: copy, tsconfig });
    const errors = await listErrors(project);
    if (errors) throw new Error(errors);
    return project;
  } catch (error) {
    await project?.close();
    await using untouched = await openProject({ folder: original, tsconfig });
    const errors = await listErrors(untouched);
    throw new Error(
      errors
        ? `Expected ${original} to compile before it is mutated, but it has ${errors}\nMend it, install its packages, or name a tsconfig that leaves these files out.`
        : `${original} compiles, but its copy does not: ${(error as Error).message}\nThe copy has no build output, nothing that .gitignore lists and nothing from above the project. Give the workspace's root, with a tsconfig that needs only source.`,
      { cause: error },
    );
  }
}

/** Runs it as the bench will, as a task with no mistake: a test that passed any other way could still fail every task. */
export async function assertTestPasses(
  folder: string,
  { tsconfig, test }: { readonly tsconfig: string; readonly test: string },
  sandbox: BenchSettings['sandbox'],
): Promise<void> {
  const grades = { signal: 'typecheck', locality: 'L1', obviousness: 'O1' };
  const installed = join(folder, NODE_MODULES);
  await using open = await openTask(
    {
      ...taskFile.parse({ version: 1, ...grades, summary: 'The original', tsconfig }),
      name: BASE,
      folder,
      base: join(folder, BASE),
      nodeModules: existsSync(installed) ? installed : undefined,
    },
    { sandbox, testTimeoutMs: TEST_MINUTES * 60_000 },
  );
  const [failure] = (await runTests(test, open.start, open)).failures;
  if (!failure) return;
  throw new Error(
    `Expected the test to pass on a copy of the original, but ${failure.message}\nGive a command that passes in the sandbox, without build output or your environment variables, and writes nothing to an installed package.`,
  );
}

async function listErrors(project: Project): Promise<string | undefined> {
  await using view = await project.view();
  const errors = await view.errors();
  if (errors.length === 0) return undefined;
  const lines = errors
    .slice(0, ERRORS_SHOWN)
    .map(({ file, line, code, message }) => `  ${file}:${line}: ${code}: ${message.split('\n')[0]}`);
  return [`${errors.length} error${errors.length === 1 ? '' : 's'}:`, ...lines].join('\n');
}
