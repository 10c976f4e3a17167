import { readdirSync, type Dirent } from 'node:fs';
import { join } from 'node:path';

const NOT_ENTERED = new Set(['node_modules', '.git']);

/** Everything in a project's folder, in order of name. It follows no link, and enters no installed packages or git data. */
export function* walkFolder(folder: string): Generator<{ path: string; entry: Dirent }> {
  const entries = readdirSync(folder, { withFileTypes: true });
  for (const entry of entries.toSorted((left, right) => (left.name < right.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    yield { path, entry };
    if (entry.isDirectory() && !NOT_ENTERED.has(entry.name)) yield* walkFolder(path);
  }
}
