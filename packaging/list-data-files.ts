import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Workspace } from './workspace.ts';

const FOR_DEVELOPMENT = /^(\.[^/]*|node_modules|dist|package\.json|tsconfig\.json|(README|CHANGELOG)\.md)$/;
const SOURCE = /^src\/(.*\/)?(testing|__snapshots__|[^/]*\.ts)$/;

/** Whatever a package holds besides its source and its tools' files, so that nobody has to list a new folder. */
export function listDataFiles({ root, packages }: Workspace): string[] {
  return packages.flatMap(({ folder }) => walk(join(root, folder), '').map((path) => `${folder}/${path}`));
}

function walk(base: string, prefix: string): string[] {
  return readdirSync(join(base, prefix), { withFileTypes: true }).flatMap((entry) => {
    const path = prefix + entry.name;
    if (FOR_DEVELOPMENT.test(path) || SOURCE.test(path) || entry.name === '.DS_Store') return [];
    return entry.isDirectory() ? walk(base, `${path}/`) : path;
  });
}
