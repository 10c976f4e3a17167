import { createHash } from 'node:crypto';
import type { Tree } from '@vibegate/runs/internal';

/** A short hash of the names and contents of files. Recordings are keyed by it, so it must not change. */
export function fingerprint(trees: readonly Tree[], only: RegExp = /^/): string {
  const hash = createHash('sha256');
  for (const [index, tree] of trees.entries()) {
    for (const [path, content] of tree) {
      if (only.test(path)) hash.update(`${index}\0${path}\0${content.length}\0`).update(content);
    }
  }
  return hash.digest('hex').slice(0, 12);
}
