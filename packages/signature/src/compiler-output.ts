/** One error as the compiler printed it. An error about the whole project has no file, line or column. */
export interface CompilerError {
  /** With forward slashes, whatever system printed it. */
  readonly file: string | null;
  readonly line: number | null;
  readonly column: number | null;
  /** Such as `TS2322`. */
  readonly code: string;
  /** The whole message, continuation lines included. */
  readonly message: string;
}

// oxlint-disable-next-line no-control-regex
const COLOUR = /\u001B\[[\d;]*[A-Za-z]|\u001Bc/g;
const CATEGORY_AND_CODE = /(?:^|: | - )error (TS\d+): ?/;
const PLACE = /\((\d+),(\d+)\)$|:(\d+):(\d+)$/;
const UNDERLINE = /^ +~+ *$/;

/** Reads the errors in what `tsc` 5, 6 or 7 printed, plain or pretty. Any other text is passed over. */
export function parseCompilerOutput(output: string): CompilerError[] {
  const lines = output
    .replace(/^\uFEFF/, '')
    .replaceAll(COLOUR, '')
    .split(/\r*\n/);

  return lines.flatMap((text, index) => {
    const head = CATEGORY_AND_CODE.exec(text);
    // Pretty output quotes and underlines source code, which may itself look like an error.
    if (!head?.[1] || /^\s/.test(text) || UNDERLINE.test(lines[index + 1] ?? '')) return [];

    const before = text.slice(0, head.index);
    const place = PLACE.exec(before);
    const [line = null, column = null] = place?.slice(1).filter(Boolean).map(Number) ?? [];
    const file = place ? before.slice(0, place.index).replaceAll('\\', '/') : null;
    const message = [text.slice(head.index + head[0].length), ...continuation(lines, index + 1)].join('\n');
    return [{ file, line, column, code: head[1], message }];
  });
}

function continuation(lines: readonly string[], start: number): string[] {
  let end = start;
  while (/^ {2,}\S/.test(lines[end] ?? '')) end += 1;
  return lines.slice(start, end);
}
