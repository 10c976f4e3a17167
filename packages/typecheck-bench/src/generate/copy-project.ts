import { copyFileSync, existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { listPackages } from '../load/links.ts';
import { isOwnPath, projectPath } from '../compiler/paths.ts';
import type { ProjectFiles } from './list-files.ts';

export const BASE = 'base';
export const NODE_MODULES = 'node_modules';

/**
 * Fills `folder` with `base` and `node_modules`. Packages are linked one by one: an installed one where it is, and one
 * of the project's own by a relative link, which leads to the copy wherever that is copied.
 * The root's packages stay in `base` if one of them is the project's own, and there is then no `node_modules`.
 */
export function copyProject(project: string, listed: ProjectFiles, folder: string): void {
  const base = join(folder, BASE);
  for (const path of listed.files) copyFileSync(join(project, path), withParent(join(base, path)));

  const link = (target: string, place: string): void => {
    const path = projectPath(project, target);
    const to = isOwnPath(path) ? relative(dirname(place), join(base, path)) || '.' : target;
    symlinkSync(to, withParent(place));
  };
  for (const path of listed.symlinks) {
    if (existsSync(join(project, path))) link(realpathSync(join(project, path)), join(base, path));
  }
  for (const install of listed.installs.filter((path) => path !== NODE_MODULES)) {
    for (const [name, target] of findInstalled(join(project, install))) {
      link(target, join(base, install, name));
    }
  }

  // Node also looks in the folders above, and takes the nearest.
  const packages = new Map(lineage(project).flatMap((above) => findInstalled(join(above, NODE_MODULES))));
  const hasOwn = [...packages.values()].some((target) => isOwnPath(projectPath(project, target)));
  for (const [name, target] of packages) link(target, join(hasOwn ? base : folder, NODE_MODULES, name));
}

/** Names and real places. Caches and the package manager's own store are left out. */
function findInstalled(install: string): [string, string][] {
  if (!existsSync(install)) return [];
  return listPackages(install).map((name) => [name, realpathSync(join(install, name))]);
}

function lineage(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [...lineage(dirname(folder)), folder];
}

function withParent(path: string): string {
  mkdirSync(dirname(path), { recursive: true });
  return path;
}
