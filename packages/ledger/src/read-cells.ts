import type { Nodes, RootContent, TableCell } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { replaceUnstorable } from './encoding.ts';
import { parseMarkdown } from './markdown.ts';

export interface ParsedCell {
  readonly text: string;
  /** Where the cell's first link leads. A bare address is text, not a link. */
  readonly url: string | undefined;
}

/** From each cell's Markdown to what a reader of the page sees. */
export type CellReader = (cells: readonly string[]) => ParsedCell[];

export const EMPTY_CELL: ParsedCell = { text: '', url: undefined };

const MARKUP = /[`*_[<&~]/;
const ESCAPE = /\\([!-/:-@[-`{-~])/g;

// One table of every cell would take hundreds of megabytes to parse.
const PER_PARSE = { cells: 500, characters: 30_000 };

/** `blocks` are those of the page, whose link and footnote definitions a cell may refer to. */
export function createCellReader(blocks: readonly RootContent[]): CellReader {
  const urls = new Map<string, string>();
  let definitions = '';
  for (const node of blocks) {
    if (node.type === 'footnoteDefinition') definitions += `[^${node.identifier}]: x\n\n`;
    if (node.type === 'definition' && !urls.has(node.identifier)) {
      definitions += `[${node.identifier}]: x\n\n`;
      urls.set(node.identifier, node.url);
    }
  }

  const parsed = new Map<string, ParsedCell>();
  return (cells) => {
    const unread = [...new Set(cells)].filter((cell) => hasMarkup(cell) && !parsed.has(cell));
    for (const batch of inBatches(unread)) {
      for (const [index, node] of parseAsColumn(batch, definitions).entries()) {
        parsed.set(batch[index] ?? '', { text: toString(node), url: urlOf(node, urls) });
      }
    }
    return cells.map(
      (cell) =>
        parsed.get(cell) ?? { text: replaceUnstorable(cell.replaceAll(ESCAPE, '$1')), url: undefined },
    );
  };
}

function* inBatches(cells: readonly string[]): Generator<string[]> {
  let [start, characters] = [0, 0];
  for (const [index, cell] of cells.entries()) {
    const end = index + 1;
    characters += cell.length;
    if (end < cells.length && end - start < PER_PARSE.cells && characters < PER_PARSE.characters) continue;
    yield cells.slice(start, end);
    [start, characters] = [end, 0];
  }
}

/** Most cells are plain text, which needs no parser. */
function hasMarkup(cell: string): boolean {
  return MARKUP.test(cell.replaceAll(ESCAPE, ''));
}

function parseAsColumn(cells: readonly string[], definitions: string): TableCell[] {
  const rows = cells.map((cell) => `| ${cell} |\n`).join('');
  const table = parseMarkdown(`${definitions}| x |\n| - |\n${rows}`).find((node) => node.type === 'table');
  return table?.children.slice(1).flatMap((row) => row.children) ?? [];
}

function urlOf(node: Nodes, urls: ReadonlyMap<string, string>): string | undefined {
  if (node.type === 'link') return isBareAddress(node) ? undefined : node.url;
  if (node.type === 'linkReference') return urls.get(node.identifier);
  if (!('children' in node)) return undefined;
  return node.children.map((child) => urlOf(child, urls)).find((url) => url !== undefined);
}

/** A link that has no bracket before its text. One that remark found after parsing has no position at all. */
function isBareAddress(node: Nodes): boolean {
  return node.type === 'link' && node.position?.start.offset === node.children[0]?.position?.start.offset;
}
