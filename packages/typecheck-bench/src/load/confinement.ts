import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import type { SandboxSettings, Tree } from '@vibegate/runs';
import { z } from 'zod';
import type { Task } from './find-tasks.ts';

/** What model-written code and agents may reach of a task. */
export interface Confinement {
  /** Hides the task's folder and the project that it was made from. */
  readonly sandbox: SandboxSettings;
  /** The same, with the task's installed packages shown. */
  readonly sandboxWithPackages: SandboxSettings;
  readonly linkPackages: (workspace: string) => void;
}

export function confineTask({ folder, base, nodeModules }: Task, start: Tree, given: SandboxSettings): Confinement {
  const ownName = readPackageName(start);
  const installed = nodeModules === undefined ? [] : listPackages(nodeModules);
  // A project may be installed among its own packages, and that copy holds the answer.
  const packages = installed.filter(({ name }) => name !== ownName);
  const originals = [
    ...installed.filter(({ name }) => name === ownName).map(({ path }) => path),
    ...(nodeModules !== undefined && existsSync(join(dirname(nodeModules), 'package.json')) ? [dirname(nodeModules)] : []),
  ];
  const sandbox = { ...given, hidden: [...(given.hidden ?? []), folder, ...(base ? [base] : []), ...originals] };
  const stores = new Set(packages.flatMap(({ path }) => storeOf(path) ?? []));
  return {
    sandbox,
    sandboxWithPackages: { ...sandbox, readable: [...(sandbox.readable ?? []), ...stores] },
    linkPackages(workspace) {
      for (const { name, path } of packages) {
        const link = join(workspace, 'node_modules', name);
        mkdirSync(dirname(link), { recursive: true });
        symlinkSync(path, link);
      }
    },
  };
}

/** A package finds its dependencies anywhere in the outermost `node_modules` around it. A workspace's source has none. */
export function storeOf(realPath: string): string | undefined {
  const parts = realPath.split(sep);
  const outermost = parts.indexOf('node_modules');
  return outermost === -1 ? undefined : parts.slice(0, outermost + 1).join(sep);
}

function listPackages(nodeModules: string): { name: string; path: string }[] {
  return readdirSync(nodeModules)
    .filter((name) => name === '.bin' || !name.startsWith('.'))
    .flatMap((name) =>
      name.startsWith('@') ? readdirSync(join(nodeModules, name)).map((inner) => `${name}/${inner}`) : name,
    )
    .filter((name) => existsSync(join(nodeModules, name)))
    .map((name) => ({ name, path: realpathSync(join(nodeModules, name)) }));
}

function readPackageName(start: Tree): string | undefined {
  try {
    return z.object({ name: z.string() }).parse(JSON.parse(String(start.get('package.json')).trimStart())).name;
  } catch {
    return undefined;
  }
}
