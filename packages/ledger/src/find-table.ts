import type { Heading, TableCell } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';

export interface FoundTable {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly ParsedCell[])[];
  /** The offset in the page at which the last row's line ends. */
  readonly end: number;
}

export interface ParsedCell {
  readonly text: string;
  readonly url: string | undefined;
}

const parser = remark().use(remarkGfm).freeze();

export function findTable(page: string, heading: string): FoundTable {
  // The parser drops a byte order mark, which shifts its offsets.
  const shift = page.startsWith('\uFEFF') ? 1 : 0;
  let current: Heading | undefined;
  const tables = parser.parse(page).children.flatMap((node) => {
    if (node.type === 'heading') current = node;
    return node.type === 'table' && current ? [{ heading: toString(current), node }] : [];
  });

  const [match, second] = tables.filter((table) => isSameName(table.heading, heading));
  if (!match) {
    const found = tables.map((table) => `"${table.heading}"`).join(', ');
    throw new Error(
      `Expected a table under the heading "${heading}", but the page has ${found ? `tables only under ${found}` : 'no table under any heading'}.`,
    );
  }
  if (second) {
    throw new Error(
      `Expected one table under the heading "${heading}", but found one on line ${match.node.position?.start.line} and another on line ${second.node.position?.start.line}. Give each its own heading.`,
    );
  }

  const [header = [], ...rows] = match.node.children.map((row) => row.children.map(parseCell));
  const tableEnd = (match.node.position?.end.offset ?? 0) + shift;
  return {
    columns: header.map((cell) => cell.text),
    rows,
    end: tableEnd + page.slice(tableEnd).search(/[\r\n]|$/),
  };
}

export function isSameName(left: string, right: string): boolean {
  return left.trim().toLowerCase() === right.trim().toLowerCase();
}

function parseCell(cell: TableCell): ParsedCell {
  return { text: toString(cell), url: cell.children.find((node) => node.type === 'link')?.url };
}
