import type { Files } from '../task.ts';
import { isShown, type FileReader, type Span } from './excerpt.ts';
import { splitLines, withoutByteOrderMark } from './lines.ts';

/** One line of a workspace file. */
export interface LaidLine {
  readonly text: string;
  /** For a marker, the code that it stands for. */
  readonly hidden?: string;
}

/** What an agent must be told about the files that `layOut` gives. */
export const MARKER_NOTE =
  'A comment such as "// <hidden 12-40>" stands for lines that you cannot see. Leave it where it is: those lines are put back in its place.';

/** Workspace files at their real paths, with a marker in place of each run of lines that is not shown. */
export function layOut(excerpts: readonly Span[], files: FileReader): Files {
  const paths = [...new Set(excerpts.map(({ path }) => path))];
  return Object.fromEntries(
    paths.map((path) => [
      path,
      layOutFile(excerpts, path, files.read(path) ?? '')
        .map(({ text }) => text)
        .join(''),
    ]),
  );
}

export function layOutFile(excerpts: readonly Span[], path: string, original: string): LaidLine[] {
  const lines = splitLines(withoutByteOrderMark(original));
  const own = excerpts.filter((span) => span.path === path);
  const laid: LaidLine[] = [];
  for (let start = 0; start < lines.length;) {
    let end = start;
    while (end < lines.length && !isShown(own, path, end + 1)) end += 1;
    if (end === start) {
      laid.push({ text: lines[start] ?? '' });
    } else {
      let marker = `<hidden ${start + 1}-${end}>`;
      // The code may itself mention a marker.
      while (original.includes(marker)) marker = marker.replace('>', '+>');
      laid.push({ text: `// ${marker}${lineEndingOf(original)}`, hidden: lines.slice(start, end).join('') });
    }
    start = Math.max(end, start + 1);
  }
  return laid;
}

export function lineEndingOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
}
