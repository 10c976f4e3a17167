import { splitLines, withoutByteOrderMark } from './lines.ts';

/** Lines of a file, counted from 1, both ends included. */
export interface Span {
  readonly path: string;
  readonly startLine: number;
  readonly endLine: number;
}

export interface Excerpt extends Span {
  /** With the file's own line endings, and no byte order mark. */
  readonly text: string;
}

/** A project's files as they stand. A `ProjectView` is one. */
export interface FileReader {
  read(path: string): string | undefined;
}

export function wholeFile(path: string): Span {
  return { path, startLine: 1, endLine: Number.POSITIVE_INFINITY };
}

/** Files come in the order of their first span. Spans that overlap, or that only blank lines part, become one. */
export function toExcerpts(files: FileReader, spans: readonly Span[]): Excerpt[] {
  return [...new Set(spans.map(({ path }) => path))].flatMap((path) => {
    const text = files.read(path);
    if (text === undefined) return [];
    const lines = splitLines(withoutByteOrderMark(text));
    const merged: { startLine: number; endLine: number }[] = [];
    const own = spans
      .filter((span) => span.path === path)
      .toSorted((one, other) => one.startLine - other.startLine);
    for (const span of own) {
      const endLine = Math.min(span.endLine, lines.length);
      const last = merged.at(-1);
      if (last && lines.slice(last.endLine, span.startLine - 1).every((line) => line.trim() === '')) {
        last.endLine = Math.max(last.endLine, endLine);
      } else {
        merged.push({ startLine: Math.max(1, Math.min(span.startLine, endLine)), endLine });
      }
    }
    return merged.map(({ startLine, endLine }) => ({
      path,
      startLine,
      endLine,
      text: lines.slice(startLine - 1, endLine).join(''),
    }));
  });
}

/** Each excerpt under its path and lines. A heading stands for the marker and the file's name that an agent is given. */
export function formatExcerpts(excerpts: readonly Excerpt[]): string {
  return excerpts
    .map(
      ({ path, startLine, endLine, text }) =>
        `--- ${path}:${startLine}-${endLine}\n${text.replace(/\r?\n$/, '')}\n`,
    )
    .join('');
}

export function isShown(excerpts: readonly Span[], path: string, line: number): boolean {
  return excerpts.some((span) => span.path === path && span.startLine <= line && line <= span.endLine);
}
