import { toString } from 'mdast-util-to-string';
import { parseMarkdown } from '../markdown.ts';

export const HEAD = '## Overall\n\n| Date | Ours |\n| --- | --- |\n';

/** A page whose table has a row for each key. */
export function pageOf(...keys: string[]) {
  return HEAD + keys.map((key) => `| ${key} | 90 |\n`).join('');
}

/** Every table's cells by a plain parse of the whole page, with none of the package's shortcuts. */
export function tablesByRemark(page: string) {
  return parseMarkdown(page)
    .filter((node) => node.type === 'table')
    .map((table) => table.children.map((row) => row.children.map((cell) => toString(cell))));
}
