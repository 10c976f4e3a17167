import type { Line } from './lines.ts';

export const LIMITS = {
  mebibytes: 4,
  lines: 100_000,
  depth: 20,
  inLine: { characters: 20_000, markup: 1000 },
  // Remark takes up to 10 kB for a line, and a few for each piece of markup.
  inNotes: { lines: 10_000, characters: 500_000, markup: 40_000 },
  // Its time grows with the square of this.
  markupInParagraph: 2000,
};

const LIST_MARK = String.raw`(?:[-+*]|\d+[.)])[ \t]`;
const TOO_DEEP = new RegExp(
  String.raw`^(?:[ \t]*(?:>|${LIST_MARK})){${LIMITS.depth + 1}}|^(?: {4}|\t){${LIMITS.depth}} *${LIST_MARK}`,
);
// A row, a tag, an item, a heading or a link's definition starts anew, with no empty line before it.
const PARAGRAPH_START = new RegExp(String.raw`^[ \t>]*(?:$|[|<#]|${LIST_MARK}|\[[^\]]*\]:)`);
const MARKUP = /[|*_~[\]<>`&\\]/g;

export function assertSizeFits(bytes: number): void {
  if (bytes <= LIMITS.mebibytes * 2 ** 20) return;
  throw new Error(
    `Expected a page of at most ${LIMITS.mebibytes} MiB, but it comes to ${bytes} bytes. Move its older rows to another file.`,
  );
}

/** Comes before the page is split, since four million empty lines fit in its size. */
export function assertPageFits(text: string): void {
  // A page from a wiki was never a file.
  assertSizeFits(text.length);
  let line = 0;
  for (const [whole, content = ''] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (whole !== '' && ++line > LIMITS.lines) {
      throw new Error(
        `Expected a page of at most ${LIMITS.lines} lines. Move its older rows to another file.`,
      );
    }
    const excess = findExcess(content, LIMITS.inLine);
    if (excess) {
      throw new Error(
        `Expected lines of at most ${excess.limit}, but line ${line} has ${excess.found}. Shorten it.`,
      );
    }
    if (TOO_DEEP.test(content)) {
      throw new Error(
        `Expected quotes and lists nested at most ${LIMITS.depth} deep, but line ${line} goes deeper.`,
      );
    }
  }
}

/** `lines` are those that remark is to see: all but the rows between two other rows. */
export function assertNotesFit(lines: readonly Line[]): void {
  const excess =
    lines.length > LIMITS.inNotes.lines
      ? { limit: `${LIMITS.inNotes.lines} lines`, found: lines.length }
      : findExcess(lines.map(({ text }) => text).join(''), LIMITS.inNotes);
  if (!excess) return;
  throw new Error(
    `Expected at most ${excess.limit} besides the tables' rows, but the page has ${excess.found}. Move its notes to another file.`,
  );
}

/** `lines` are as for `assertNotesFit`, and `numbers` are their places in the page. */
export function assertParagraphsFit(lines: readonly Line[], numbers: readonly number[]): void {
  let [start, markup, isCode] = [0, 0, false];
  for (const [index, { text }] of lines.entries()) {
    if (/^\s*(?:```[^`]*$|~~~)/.test(text)) isCode = !isCode;
    if (isCode || PARAGRAPH_START.test(text)) [start, markup] = [text.trim() === '' ? index + 1 : index, 0];
    markup += text.match(MARKUP)?.length ?? 0;
    if (markup <= LIMITS.markupInParagraph) continue;
    throw new Error(
      `Expected at most ${LIMITS.markupInParagraph} characters of markup in a paragraph, but the one on line ${numbers[start]} has more. Split it, or put it in a code fence.`,
    );
  }
}

function findExcess(
  text: string,
  { characters, markup }: typeof LIMITS.inLine,
): { limit: string; found: number } | undefined {
  if (text.length > characters) return { limit: `${characters} characters`, found: text.length };
  const found = text.length > markup ? (text.match(MARKUP)?.length ?? 0) : 0;
  return found > markup ? { limit: `${markup} characters of markup`, found } : undefined;
}
