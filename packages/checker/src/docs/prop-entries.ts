import type { List, Nodes, Table } from 'mdast';
import { toString } from 'mdast-util-to-string';

/** One list item or table row, which may name several props. */
export interface Entry {
  readonly names: readonly string[];
  readonly type: string | undefined;
  readonly mark: 'required' | 'optional' | undefined;
  readonly node: Nodes;
}

// Not `data-*`, `options.value` or `...rest`.
const NAME = String.raw`[A-Za-z_$][\w$]*(?:-\w+)*(?![\w$.[-])`;
const LABEL = new RegExp(String.raw`^(${NAME}(?:\s*[,/]\s*${NAME})*)\s*([?*])?\s*(?::\s*(.+))?`);
const NOTE =
  /\((required|optional)\)|[,(]\s*(required|optional)\s*(?:[).:–—-]|$)|(?:^|[.:–—-]\s+)(required|optional)(?:[.:]|$)/i;

const REMOVED =
  /^\W*(?:removed|renamed|no longer (?:exists|supported|available))\b(?! (?:from|when|after|on|if|items?)\b)/i;

export function readList({ children }: List): Entry[] {
  return children.flatMap((node) => {
    const [paragraph] = node.children;
    const parts = paragraph?.type === 'paragraph' ? paragraph.children : [];
    const [first, separator, third] = parts;
    const text = toString(paragraph);
    // Outside code, "Note: …" is not a prop.
    if (first?.type !== 'inlineCode' && !/^[a-z][\w$-]*[?*]?\s*(?:[:(–—]|- )/.test(text)) return [];

    const isOwnType = first?.type === 'inlineCode' && first.value.includes(':');
    const label = isOwnType ? first.value : text.replace(/\s*:.*/s, '');
    const hasType = third?.type === 'inlineCode' && /^[?*]?\s*[:(]\s*$/.test(toString(separator));
    const notes = parts.slice(first?.type === 'text' ? 0 : 1).map((part) => toString(part).trim());
    return toEntry(node, label, hasType ? third.value : undefined, notes);
  });
}

export function readTable({ children: [header, ...rows] }: Table, isUnderProps: boolean): Entry[] {
  const columns =
    header?.children.map((cell) =>
      textOf(cell)
        .toLowerCase()
        .replace(/^is |\?$/g, ''),
    ) ?? [];
  const nameColumn = columns.findIndex(
    (column) => /^prop(s|erty|erties)?( name)?$/.test(column) || (isUnderProps && column === 'name'),
  );
  if (nameColumn === -1) return [];
  return rows.flatMap((node) => {
    const cells = node.children.map(textOf);
    if (node.children[nameColumn]?.children[0]?.type === 'delete') return [];
    const label = cells[nameColumn] ?? '';
    const ticked = ['required', 'optional'].filter((mark) =>
      /^(?:yes|true|x|✓|✔|✅)/i.test(cells[columns.indexOf(mark)] ?? ''),
    );
    // A prop may itself be called `required`.
    const notes = cells.with(Math.min(nameColumn, cells.length - 1), label.replace(/^[\w$-]*/, ''));
    const lead = node.children
      .filter((_, index) => index !== nameColumn)
      .flatMap(({ children: [first] }) =>
        first?.type === 'strong' || first?.type === 'emphasis' ? toString(first) : [],
      );
    return toEntry(node, label, cells[columns.indexOf('type')], [...ticked, ...notes, ...lead]);
  });
}

function textOf(cell: Nodes): string {
  return toString(cell)
    .replaceAll(/<\/?(?:sup|span|abbr|a|b|br|code|em|strong)\b[^>]*>/g, '')
    .trim();
}

function toEntry(node: Nodes, label: string, type: string | undefined, notes: readonly string[]): Entry[] {
  const [, names, suffix, ownType] = LABEL.exec(label) ?? [];
  if (names === undefined || notes.some((note) => REMOVED.test(note))) return [];
  const noted = notes.flatMap((note) => NOTE.exec(note)?.slice(1) ?? []).find(Boolean);
  const word = { '?': 'optional', '*': 'required' }[suffix ?? ''] ?? noted?.toLowerCase();
  const mark = word === 'required' || word === 'optional' ? word : undefined;
  return [{ names: names.split(/\s*[,/]\s*/), type: type ?? ownType, mark, node }];
}
