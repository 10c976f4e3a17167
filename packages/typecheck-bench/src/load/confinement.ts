import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join, sep } from 'node:path';
import type { SandboxSettings } from '@vibegate/runs';
import type { Tree } from '@vibegate/runs/internal';
import { z } from 'zod';
import { BUNDLED_TASKS, type Task } from './find-tasks.ts';
import type { Links } from './links.ts';

/** What agents and model-written code may reach. None of it holds the task's folder or the project it was made from. */
export interface Confinement {
  readonly forExcerpts: SandboxSettings;
  /** With the installed packages. */
  readonly forProject: SandboxSettings;
  /** With `tsx` too, and the other packages of a workspace. */
  readonly forTests: SandboxSettings;
  readonly links: Links;
  readonly tsx: string;
}

export function confineTask(
  { folder, base }: Task,
  start: Tree,
  all: Links,
  given: SandboxSettings,
): Confinement {
  const tsx = createRequire(import.meta.url).resolve('tsx/cli');
  const targets = [...new Set(all.values())].filter((target) => isAbsolute(target));
  const originals = findOriginals(start, [...targets, tsx]);
  const packages = targets.filter((target) => !originals.includes(target));
  // Once Vibegate is installed, its own tasks and their answers are among the packages around tsx.
  const hidden = [...new Set([...(given.hidden ?? []), BUNDLED_TASKS, folder, base ?? [], originals].flat())];
  const showing = (paths: readonly string[]): SandboxSettings => ({
    ...given,
    hidden,
    readable: [...(given.readable ?? []), ...new Set(paths)],
  });
  return {
    forExcerpts: showing([]),
    forProject: showing(packages.flatMap((path) => installsAround(path)[0] ?? [])),
    forTests: showing([...packages, tsx].map((path) => installsAround(path)[0] ?? path)),
    links: new Map([...all].filter(([, target]) => !originals.includes(target))),
    tsx,
  };
}

/** A project may be installed among its own dependencies, and that copy holds the answer. */
function findOriginals(start: Tree, packages: readonly string[]): string[] {
  const name = readPackageName(start);
  if (name === undefined) return [];
  const installs = new Set(packages.flatMap(installsAround));
  const copies = [...installs].flatMap((install) => [
    join(install, name),
    join(install, '.pnpm/node_modules', name),
  ]);
  return [...new Set(copies.filter((path) => existsSync(path)).map((path) => realpathSync(path)))];
}

/** Outermost first: a package finds its dependencies anywhere in that one. A workspace's source is in none. */
function installsAround(path: string): string[] {
  if (dirname(path) === path) return [];
  return [...installsAround(dirname(path)), ...(path.endsWith(`${sep}node_modules`) ? [path] : [])];
}

function readPackageName(start: Tree): string | undefined {
  try {
    const manifest: unknown = JSON.parse(String(start.get('package.json')).trimStart());
    return z.object({ name: z.string().min(1) }).parse(manifest).name;
  } catch {
    return undefined;
  }
}
