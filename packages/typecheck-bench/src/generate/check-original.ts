import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { createTemporaryFolder, quoteForShell, runCommand } from '@vibegate/runs';
import { openProject, type Project } from '../compiler/project.ts';
import { BASE, copyProject, NODE_MODULES } from './copy-project.ts';
import type { ProjectFiles } from './list-files.ts';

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

/** In a copy of its own, since a test may leave build output behind. */
export async function assertTestPasses(original: string, listed: ProjectFiles, test: string): Promise<void> {
  using folder = createTemporaryFolder();
  copyProject(original, listed, folder.path);
  const [cwd, home] = [join(folder.path, BASE), join(folder.path, 'home')];
  const [installed, packages] = [join(folder.path, NODE_MODULES), join(cwd, NODE_MODULES)];
  if (existsSync(installed)) renameSync(installed, packages);

  const tsx = [process.execPath, createRequire(import.meta.url).resolve('tsx/cli')].map(quoteForShell);
  mkdirSync(join(home, 'bin'), { recursive: true });
  writeFileSync(join(home, 'bin', 'tsx'), `#!/bin/sh\nexec ${tsx.join(' ')} "$@"\n`, { mode: 0o755 });
  const programs = [join(packages, '.bin'), join(home, 'bin'), dirname(process.execPath)];
  const { outcome, reason, output } = await runCommand(test, {
    cwd,
    home,
    env: { PATH: [...programs, process.env['PATH'] ?? []].flat().join(delimiter) },
    timeoutMs: TEST_MINUTES * 60_000,
  });
  if (outcome === 'completed') return;
  const ending = output.trimEnd().split('\n').slice(-20).join('\n');
  throw new Error(
    `Expected the test to pass on a copy of the original, but ${reason}. Give a command that passes without build output.\n${ending}`.trimEnd(),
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
