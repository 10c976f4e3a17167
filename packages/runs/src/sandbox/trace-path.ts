import { lstatSync, readlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ifPossible } from '../if-possible.ts';

export interface Link {
  readonly path: string;
  readonly target: string;
}

export interface TracedPath {
  /** With no link in it. A part that does not exist stays as it was written. */
  readonly real: string;
  readonly exists: boolean;
  /** Those on the way, which a sandbox needs too if the path is to work there as written. */
  readonly links: readonly Link[];
}

const MOST_LINKS = 40;

export function tracePath(path: string): TracedPath {
  const links: Link[] = [];
  let exists = true;
  const follow = (written: string): string =>
    written.split('/').reduce((folder, name) => {
      const next = join(folder, name);
      if (name === '' || !exists) return next;
      const stats = ifPossible(() => lstatSync(next, { throwIfNoEntry: false }));
      exists = stats !== undefined && links.length < MOST_LINKS;
      const text = exists && stats?.isSymbolicLink() ? ifPossible(() => readlinkSync(next)) : undefined;
      if (text === undefined) return next;
      links.push({ path: next, target: resolve(folder, text) });
      return follow(text.startsWith('/') ? text : `${folder}/${text}`);
    }, '/');
  const real = follow(path);
  return { real, exists, links };
}
