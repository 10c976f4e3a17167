import { readdirSync } from 'node:fs';
import type { Checkup } from '@vibegate/doctor';
import { snapshot, type Files } from '../../../../testing/folders.ts';
import { sumsLibrary } from './sums-library.ts';

export const TARGET = {
  name: 'sums',
  subject: true,
  project: 'starter',
  entry: 'main.ts',
  docs: { files: ['README.md'] },
};

/** A library in which no check fails, but for the changes. */
export function soundLibrary(changes: object = {}, files: Files = {}) {
  return sumsLibrary(
    { targets: [TARGET], agent: 'handoff', ...changes },
    { 'README.md': 'It adds numbers.', 'starter/README.md': 'Build with sums.', ...files },
  );
}

/** Each check as "STATUS: MESSAGE", by its name and target. */
export function byTitle({ checks }: Checkup) {
  const entries = checks.map(({ name, target, status, message }) => [
    target === null ? name : `${name} ${target}`,
    `${status}: ${message}`,
  ]);
  const titled = Object.fromEntries(entries);
  if (Object.keys(titled).length < checks.length) throw new Error('Two checks have the same title.');
  return titled;
}

/** Empty folders too. */
export function everythingIn(folder: string) {
  return [...readdirSync(folder, { recursive: true }), ...snapshot(folder)];
}
