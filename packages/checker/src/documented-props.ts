import type { Heading, List, Nodes, Table } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';

export interface DocumentedProp {
  readonly name: string;
  readonly type: string | undefined;
  readonly isRequired: boolean;
  /** The entry as the page has it. */
  readonly quote: string;
}

interface Entry {
  /** The name with any marks, as in `size?` or `label*`. */
  readonly label: string;
  readonly type: string | undefined;
  readonly saysRequired: boolean;
  readonly node: Nodes;
}

const parser = remark().use(remarkGfm).freeze();
const SECTION_WORDS = /\b(?:component|api|reference|required|optional)\b|props?\b|properties\b/gi;
const PROPS_HEADING = /props?\b|properties\b/i;
const REQUIRED_NOTE = /\(required\)|(?:^|[.:–—-]\s+)required(?:[.:]|$)/i;

/** Reads a component's props from the lists and tables of a Markdown page. Null when it has none. */
export function readDocumentedProps(markdown: string, component: string): DocumentedProp[] | null {
  let headings: Heading[] = [];
  const entries = parser.parse(markdown).children.flatMap((node): Entry[] => {
    if (node.type === 'heading') headings = [...headings.filter(({ depth }) => depth < node.depth), node];
    const titles = headings.map((heading) => toString(heading));
    if (!isAbout(titles, component)) return [];
    const isUnderProps = PROPS_HEADING.test(titles.at(-1) ?? '');
    if (node.type === 'table') return readTable(node, isUnderProps);
    if (node.type !== 'list') return [];
    if (isUnderProps) return readList(node);
    // Directly under the component's own heading, only a type tells a prop from any other list item.
    return titles.at(-1) === component ? readList(node).filter(({ type }) => type !== undefined) : [];
  });

  const marksOptional = entries.some(({ label }) => label.endsWith('?'));
  const props = entries.flatMap(({ label, type, saysRequired, node }) => {
    const name = /^[A-Za-z_$][\w$-]*(?=\s*(?:[?*]|\(required\))?$)/i.exec(label)?.[0];
    if (name === undefined) return [];
    const isRequired = saysRequired || label.endsWith('*') || (marksOptional && !label.endsWith('?'));
    return [
      {
        name,
        type,
        isRequired,
        quote: markdown.slice(node.position?.start.offset, node.position?.end.offset),
      },
    ];
  });
  return props.length > 0 ? props : null;
}

/** A page may cover several components: the nearest heading that names anything says whose props these are. */
function isAbout(titles: readonly string[], component: string): boolean {
  const wordsOf = (title: string): string[] =>
    title.replaceAll(SECTION_WORDS, ' ').match(/[\w$]+(?:\.[\w$]+)*/g) ?? [];
  const namesIt = (title: string): boolean => title === component || wordsOf(title).includes(component);
  const nearest = titles.findLast((title) => namesIt(title) || wordsOf(title).length > 0);
  return nearest === undefined || namesIt(nearest);
}

function readList({ children }: List): Entry[] {
  return children.flatMap((node) => {
    const [paragraph] = node.children;
    const parts = paragraph?.type === 'paragraph' ? paragraph.children : [];
    const [name, separator, type] = parts;
    if (name?.type !== 'inlineCode' && name?.type !== 'strong') return [];
    const hasType = type?.type === 'inlineCode' && /^\s*[:(]\s*$/.test(toString(separator));
    const saysRequired = parts.slice(1).some((part) => REQUIRED_NOTE.test(toString(part).trim()));
    return [{ label: toString(name), type: hasType ? type.value : undefined, saysRequired, node }];
  });
}

function readTable({ children: [header, ...rows] }: Table, isUnderProps: boolean): Entry[] {
  const columns = header?.children.map((cell) => toString(cell).trim().toLowerCase()) ?? [];
  const nameColumn = columns.findIndex(
    (column) => /^prop(erty)?( name)?$/.test(column) || (isUnderProps && column === 'name'),
  );
  if (nameColumn === -1) return [];
  return rows.map((node) => {
    const cells = node.children.map((cell) => toString(cell).trim());
    const isTicked = /^(?:yes|true|required|x|✓|✔|✅)/i.test(cells[columns.indexOf('required')] ?? '');
    const saysRequired =
      isTicked ||
      cells.some((cell, index) => REQUIRED_NOTE.test(cell) && (index !== nameColumn || cell.includes('(')));
    return { label: cells[nameColumn] ?? '', type: cells[columns.indexOf('type')], saysRequired, node };
  });
}
