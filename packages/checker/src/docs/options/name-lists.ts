import type { Nodes, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { marksAsGone } from '../counterexamples.ts';
import type { ListedName, NameList } from '../docs-page.ts';
import { lineOf, type Block } from '../markdown-blocks.ts';

// `timeout`, `options.timeout` or `[timeout]`, and then no call, member or further word of a name.
const NAME = /^\[?(?:(?:options?|opts|config)\.)?([a-z][\w$]*)(?![\w$.(/-])/;

/** Each list, table and run of headings that starts its entries with names, as docs of options do. */
export function readNameLists(blocks: readonly Block[]): NameList[] {
  const lists = new Map<string, NameList>();
  blocks.forEach(({ node, titles }, index) => {
    const above = node.type === 'heading' ? titles.slice(0, -1) : titles;
    if (above.some(({ text }) => marksAsGone(text))) return;
    const key = node.type === 'heading' ? `under ${above.at(-1)?.line}` : `at ${lineOf(node)}`;
    const names = [...(lists.get(key)?.names ?? []), ...namesIn(node, blocks[index + 1]?.node)];
    if (names.length > 0) lists.set(key, { titles: above.map(({ text }) => text), names });
  });
  return [...lists.values()];
}

function namesIn(node: RootContent, next: RootContent | undefined): ListedName[] {
  if (node.type === 'table') {
    return node.children.slice(1).flatMap((row) => toName(row.children[0], row, true));
  }
  if (node.type === 'heading') {
    return marksAsGone(toString(next).slice(0, 80)) ? [] : toName(node, node, true);
  }
  if (node.type !== 'list') return [];
  return node.children.flatMap((item) => {
    const [paragraph] = item.children;
    const first = paragraph?.type === 'paragraph' ? paragraph.children[0] : undefined;
    return first?.type === 'inlineCode' || first?.type === 'strong'
      ? toName(first, paragraph ?? item, false)
      : [];
  });
}

function toName(label: Nodes | undefined, entry: Nodes, mayBeProse: boolean): ListedName[] {
  const text = toString(label, { includeHtml: false }).trim();
  const [start = '', name] = NAME.exec(text) ?? [];
  const isStruck = label !== undefined && 'children' in label && label.children[0]?.type === 'delete';
  const isProse = mayBeProse && /^\s+\w/.test(text.slice(start.length));
  const quote =
    entry.type === 'tableRow' ? entry.children.map((cell) => toString(cell)).join(' | ') : toString(entry);
  return name === undefined || isStruck || isProse || marksAsGone(quote)
    ? []
    : [{ name, quote, line: lineOf(entry) }];
}
