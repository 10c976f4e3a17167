import { createTwoFilesPatch } from 'diff';
import type { Edits } from '../compiler/view.ts';
import type { FileReader } from '../context/excerpt.ts';

/** A unified diff, which `git apply` takes. */
export function formatDiff(before: FileReader, edits: Edits): string {
  const patches = Object.keys(edits)
    .toSorted()
    .flatMap((path) => {
      const [old, next] = [before.read(path) ?? null, edits[path] ?? null];
      if (old === next) return [];
      const [from, to] = [
        old === null ? '/dev/null' : `a/${path}`,
        next === null ? '/dev/null' : `b/${path}`,
      ];
      return createTwoFilesPatch(from, to, old ?? '', next ?? '').replace(/^=+\n/, '');
    });
  return patches.join('');
}
