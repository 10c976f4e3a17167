import { diffArrays } from 'diff';
import type { Edits } from '../compiler/view.ts';
import { isShown, type FileReader, type Span } from './excerpt.ts';
import { splitLines, withoutByteOrderMark, withoutEnding } from './lines.ts';

/**
 * Whether every line that the fix changes or deletes is shown, and a line next to every place where it only inserts.
 * `broken` is the project that the excerpts came from. A file that the fix creates has no lines to show.
 */
export function includesFix(excerpts: readonly Span[], broken: FileReader, fix: Edits): boolean {
  const needs = Object.entries(fix).flatMap(([path, after]) => {
    const before = broken.read(path);
    if (before === undefined) return after === null ? [] : [true];
    if (before === '') return after === '' ? [] : [excerpts.some((span) => span.path === path)];
    return neededLines(before, after ?? '').map((choices) =>
      choices.some((line) => isShown(excerpts, path, line)),
    );
  });
  if (needs.length === 0) {
    throw new Error('Expected a reference fix that changes the project, but it changes nothing.');
  }
  return needs.every(Boolean);
}

/** Each entry lists lines of which one must be shown. */
function neededLines(before: string, after: string): number[][] {
  const changes = diffArrays(comparable(before), comparable(after));
  const needed: number[][] = [];
  let line = 1;
  for (const [index, { added, removed, count }] of changes.entries()) {
    if (removed) needed.push(...Array.from({ length: count }, (_unused, offset) => [line + offset]));
    if (!added) line += count;
    else if (!changes[index - 1]?.removed) needed.push([line - 1, line]);
  }
  return needed;
}

function comparable(text: string): string[] {
  return splitLines(withoutByteOrderMark(text)).map(withoutEnding);
}
