export interface Line {
  readonly text: string;
  /** Empty on the last line of a page with no final newline. */
  readonly ending: string;
}

export function splitLines(text: string): Line[] {
  const parts = text.split(/(\r\n|\n|\r)/);
  const lines: Line[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    lines.push({ text: parts[index] ?? '', ending: parts[index + 1] ?? '' });
  }
  return lines.at(-1)?.text === '' ? lines.slice(0, -1) : lines;
}

export function joinLines(lines: readonly Line[]): string {
  return lines.map(({ text, ending }) => text + ending).join('');
}

/** Lines count from 1, as in an editor. Past the end of the page, a line is empty. */
export function textAt(lines: readonly Line[], line: number): string {
  return lines[line - 1]?.text ?? '';
}

export function lineRange(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function isBlank(text: string): boolean {
  return /^[ \t]*$/.test(text);
}
