import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { isOwnPath } from '../compiler/paths.ts';
import type { Task } from './find-tasks.ts';

/** By path in the project: an absolute target outside it, or a relative one, which leads to each copy's own files. */
export type Links = ReadonlyMap<string, string>;

/** A task's installed packages and symbolic links, which a tree of files leaves out. */
export function readLinks({ folder, base, nodeModules }: Task): Links {
  const roots = [base ?? [], join(folder, 'project')].flat().filter((root) => existsSync(root));
  const installed = nodeModules === undefined ? [] : listPackages(nodeModules);
  return new Map([
    ...installed.map(
      (name) => [`node_modules/${name}`, realpathSync(join(nodeModules ?? '', name))] as const,
    ),
    ...roots.flatMap((root) => linksIn(realpathSync(root))),
  ]);
}

/** After the files, which an agent may have put in a link's place. */
export function writeLinks(folder: string, links: Links): void {
  for (const [path, target] of links) {
    const link = join(folder, path);
    if (lstatSync(link, { throwIfNoEntry: false })) continue;
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(target, link);
  }
}

function linksIn(root: string): [path: string, target: string][] {
  const list = (prefix: string): string[] =>
    readdirSync(join(root, prefix), { withFileTypes: true }).flatMap((entry) => {
      const path = prefix + entry.name;
      if (entry.name === '.git' || !existsSync(join(root, path))) return [];
      if (entry.name === 'node_modules') {
        return listPackages(join(root, path)).map((name) => `${path}/${name}`);
      }
      if (entry.isSymbolicLink()) return path;
      return entry.isDirectory() ? list(`${path}/`) : [];
    });
  return list('').map((path) => {
    const target = realpathSync(join(root, path));
    return [
      path,
      isOwnPath(relative(root, target)) ? relative(dirname(join(root, path)), target) || '.' : target,
    ];
  });
}

export function listPackages(nodeModules: string): string[] {
  return readdirSync(nodeModules)
    .filter((name) => (name === '.bin' || !name.startsWith('.')) && existsSync(join(nodeModules, name)))
    .flatMap((name) =>
      name.startsWith('@') ? readdirSync(join(nodeModules, name)).map((inner) => `${name}/${inner}`) : name,
    )
    .filter((name) => existsSync(join(nodeModules, name)));
}
