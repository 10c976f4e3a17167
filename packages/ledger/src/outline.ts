import type { RootContent } from 'mdast';
import { assertNotesFit, assertParagraphsFit } from './limits.ts';
import { looksLikeDelimiter, startsAnotherBlock } from './line-syntax.ts';
import { joinLines, lineRange, textAt, type Line } from './lines.ts';
import { parseMarkdown } from './markdown.ts';

export interface Block {
  /** A table's node lacks most of its rows: read those from the page's lines. */
  readonly node: RootContent;
  readonly firstLine: number;
  readonly lastLine: number;
}

const HTML_BLOCK_END = /-->|\?>|\]\]>|<\/(?:pre|script|style|textarea)>/i;
const UNCLOSED_DECLARATION = /^ *<![a-z][^>]*$/i;

/**
 * The page's top-level blocks, as remark sees them. Nearly all of remark's time and memory would go on table
 * cells, so it is not shown the rows that stand between two other rows: those cannot start or end a block.
 */
export function parseOutline(lines: readonly Line[]): Block[] {
  const htmlEnd = lines.some(({ text }) => UNCLOSED_DECLARATION.test(text)) ? />/ : HTML_BLOCK_END;
  const isRow = lines.map(({ text }) => isOrdinaryRow(text) && !htmlEnd.test(text));
  const isShown = (index: number): boolean => !(isRow[index - 1] && isRow[index] && isRow[index + 1]);
  const shownLines = lineRange(1, lines.length).filter((line) => isShown(line - 1));
  const pageLine = (line = 1): number => shownLines[line - 1] ?? lines.length;

  const shown = lines.filter((_, index) => isShown(index));
  assertNotesFit(shown);
  assertParagraphsFit(shown, shownLines);
  return parseMarkdown(joinLines(shown)).map((node) => ({
    node,
    firstLine: pageLine(node.position?.start.line),
    lastLine: pageLine(node.position?.end.line),
  }));
}

/** A code fence, a comment or the like: rows in it are an example, or were put there to be ignored. */
export function isVerbatim({ node, firstLine }: Block, lines: readonly Line[]): boolean {
  if (node.type === 'code') return /^ {0,3}(?:```|~~~)/.test(textAt(lines, firstLine));
  return node.type === 'html' && /<(?:!--|pre|script|style|textarea)/i.test(node.value);
}

function isOrdinaryRow(text: string): boolean {
  const mayBeDefinition = /^ *\[.*\]:/.test(text);
  return text.includes('|') && !looksLikeDelimiter(text) && !startsAnotherBlock(text) && !mayBeDefinition;
}
