import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { glob } from 'tinyglobby';

/** Contents by relative path, with forward slashes, in path order. */
export type Tree = ReadonlyMap<string, Buffer>;

/** Reads a folder's own regular files: no links, no installed packages and no git data. */
export async function readTree(folder: string): Promise<Tree> {
  const paths = await glob('**', {
    cwd: folder,
    dot: true,
    followSymbolicLinks: false,
    ignore: ['**/node_modules/**', '**/.git/**', '**/.git'],
  });
  return new Map(paths.toSorted().map((path) => [path, readFileSync(join(folder, path))]));
}
