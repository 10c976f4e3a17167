import type { Table, TableRow } from 'mdast';

const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  apos: "'",
  gt: '>',
  lt: '<',
  nbsp: ' ',
  quot: '"',
  vert: '|',
};

/** The `<table>` that starts at an offset, as if it were written in Markdown. Blank lines in it part it into several nodes. */
export function readHtmlTable(markdown: string, start: number): Table {
  const source = markdown.slice(start, markdown.indexOf('</table>', start));
  const point = (offset: number): { line: number; column: number; offset: number } => ({
    line: markdown.slice(0, offset).split('\n').length,
    column: 1,
    offset,
  });
  const rows = [...source.matchAll(/<tr\b.*?<\/tr>/gs)].map(({ 0: row, index }): TableRow => ({
    type: 'tableRow',
    position: { start: point(start + index), end: point(start + index + row.length) },
    children: [...row.matchAll(/<t[hd]\b[^>]*>(.*?)<\/t[hd]>/gs)].map(([, cell = '']) => ({
      type: 'tableCell',
      children: [{ type: 'text', value: toText(cell) }],
    })),
  }));
  return { type: 'table', children: rows };
}

function toText(html: string): string {
  return html
    .replaceAll(/<\/?[a-z][^>]*>|`/g, '')
    .replaceAll(/&(#?\w+);/g, (entity, name: string) =>
      /^#\d{1,5}$/.test(name) ? String.fromCodePoint(Number(name.slice(1))) : (ENTITIES[name] ?? entity),
    )
    .replaceAll(/\s+/g, ' ');
}
