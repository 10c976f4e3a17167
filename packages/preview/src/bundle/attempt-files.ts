import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { decodeText, isWithin } from '@vibegate/runs/internal';
import type { PageRequest } from '../rendering.ts';

/** What the agent wrote, by absolute path in the project. */
export interface AttemptFiles {
  readonly entry: string;
  readonly has: (path: string) => boolean;
  readonly bytes: (path: string) => Buffer;
  readonly text: (path: string) => string;
  /** The path as the request gave it. */
  readonly nameOf: (path: string) => string;
}

const ENDINGS = ['.tsx', '.ts', '.jsx', '.js', '.mts', '.mjs', '.json'];

export function layOver(root: string, { files, entry, folder }: PageRequest): AttemptFiles {
  const written = new Map(Object.entries(files).map(([name, text]) => [resolve(root, name), text]));
  const realFolder = folder === undefined ? undefined : realpathSync(folder);
  const onDisk = (path: string): string | undefined => {
    if (realFolder === undefined) return undefined;
    try {
      const real = realpathSync(join(realFolder, relative(root, path)));
      return isWithin(real, realFolder) && statSync(real).isFile() ? real : undefined;
    } catch {
      return undefined;
    }
  };
  const bytes = (path: string): Buffer => {
    const text = written.get(path);
    return text === undefined ? readFileSync(onDisk(path) ?? '') : Buffer.from(text);
  };
  return {
    entry: resolve(root, entry),
    has: (path) =>
      isWithin(path, root) &&
      !relative(root, path).split('/').includes('node_modules') &&
      (written.has(path) || onDisk(path) !== undefined),
    bytes,
    text: (path) => decodeText(bytes(path)),
    nameOf: (path) => relative(root, path),
  };
}

/** The files that an import of `base` could mean, best first. */
export function candidatesFor(base: string): string[] {
  const compiled = /\.([cm]?)jsx?$/.exec(base);
  const stem = base.slice(0, compiled?.index);
  return [
    base,
    ...ENDINGS.map((ending) => base + ending),
    ...(compiled ? [`${stem}.${compiled[1]}ts`, `${stem}.tsx`] : []),
    ...ENDINGS.map((ending) => join(base, `index${ending}`)),
  ];
}
