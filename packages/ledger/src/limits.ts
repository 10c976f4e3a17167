import type { Line } from './lines.ts';

const LARGEST_MEBIBYTES = 4;
const LONGEST_LINE = 20_000;
const MOST_LINES = 100_000;
const DEEPEST = 100;
// Remark takes up to 10 kB for a line, and a few for each piece of markup.
const MOST_PARSED = { lines: 10_000, characters: 500_000 };

const TOO_DEEP = new RegExp(`^(?:[ \\t]*(?:>|(?:[-+*]|\\d+[.)])[ \\t])){${DEEPEST + 1}}`);

export function assertSizeFits(bytes: number): void {
  if (bytes <= LARGEST_MEBIBYTES * 2 ** 20) return;
  throw new Error(
    `Expected a page of at most ${LARGEST_MEBIBYTES} MiB, but it comes to ${bytes} bytes. Move its older rows to another file.`,
  );
}

/** Comes before the page is split, since four million empty lines fit in its size. */
export function assertLinesFit(text: string): void {
  let line = 0;
  for (const [whole, content = ''] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (whole !== '' && ++line > MOST_LINES) {
      throw new Error(`Expected a page of at most ${MOST_LINES} lines. Move its older rows to another file.`);
    }
    if (content.length > LONGEST_LINE) {
      throw new Error(
        `Expected lines of at most ${LONGEST_LINE} characters, but line ${line} has ${content.length}. Shorten it.`,
      );
    }
    if (TOO_DEEP.test(content)) {
      throw new Error(
        `Expected quotes and lists nested at most ${DEEPEST} deep, but line ${line} goes deeper.`,
      );
    }
  }
}

/** `lines` are those that remark is to see: all but the rows between two other rows. */
export function assertNotesFit(lines: readonly Line[]): void {
  const found = { lines: lines.length, characters: lines.reduce((sum, { text }) => sum + text.length, 0) };
  for (const unit of ['lines', 'characters'] as const) {
    if (found[unit] <= MOST_PARSED[unit]) continue;
    throw new Error(
      `Expected at most ${MOST_PARSED[unit]} ${unit} besides the tables' rows, but the page has ${found[unit]}. Move its notes to another file.`,
    );
  }
}
