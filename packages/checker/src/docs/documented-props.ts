import type { DocumentedExport, DocumentedProp } from './docs-page.ts';
import { lineOf, type Block, type Title } from './markdown-blocks.ts';
import { readList, readTable, type Entry } from './prop-entries.ts';

export interface KnownNames {
  has(name: string): boolean;
  /** The package's default export, which its docs call by the package's name. */
  readonly main?: { readonly name: string; readonly package: string };
}

interface Page {
  readonly blocks: readonly Block[];
  readonly markdown: string;
  readonly title: string;
}

interface Owner {
  readonly name: string;
  readonly title: Title;
}

const SECTION_WORDS =
  /\b(?:the|and|component|api|reference|required|optional|usage|installation|documentation)\b|props?\b|properties\b/gi;
const PROPS_HEADING = /props?\b|properties\b/i;

// Any other heading below "Props" may as well be over the fields of some nested type.
const GROUP =
  /^(?:accessibility|additional|advanced|appearance|basic|behaviou?r|callbacks?|common|content|core|events?|general|layout|main|other|state|styl(?:es?|ing))$/i;

/** The props that a page's lists and tables give, for each component that its headings name. */
export function readDocumentedExports(
  { blocks, markdown, title }: Page,
  known: KnownNames,
): DocumentedExport[] {
  const byOwner = new Map<string, { line: number; entries: Entry[] }>();
  for (const block of blocks) {
    if (block.node.type !== 'table' && block.node.type !== 'list') continue;
    const owner = findOwner([{ text: title, line: 1 }, ...block.titles], known, markdown);
    const entries = owner ? readBlock(block, owner) : [];
    if (!owner || entries.length === 0) continue;
    const { line = owner.title.line, entries: earlier = [] } = byOwner.get(owner.name) ?? {};
    byOwner.set(owner.name, { line, entries: [...earlier, ...entries] });
  }
  return [...byOwner].map(([name, { line, entries }]) => ({ name, line, props: toProps(entries, markdown) }));
}

/** The nearest heading that names anything says whose props these are. */
function findOwner(titles: readonly Title[], known: KnownNames, markdown: string): Owner | undefined {
  const title = titles.at(-1);
  if (!title) return undefined;
  const outer = findOwner(titles.slice(0, -1), known, markdown);
  const words = title.text.replaceAll(SECTION_WORDS, ' ').match(/[\w$]+(?:\.[\w$]+)*/g) ?? [];
  if (words.length === 0 && /^[\s\w\p{P}]*$/u.test(title.text)) return outer;

  const joined = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  const { main } = known;
  if (main && joined.toLowerCase() === main.package.replace(/^@.*\//, '').replaceAll(/\W/g, '')) {
    return { name: main.name, title };
  }
  const isBelowProps = titles.slice(0, -1).some(({ text }) => PROPS_HEADING.test(text));
  const parts = outer ? [`${outer.name}.${joined}`, outer.name + joined] : [];
  const part = parts.find((name) => known.has(name));
  if (part !== undefined) return { name: part, title };
  if (outer && GROUP.test(joined) && (isBelowProps || PROPS_HEADING.test(title.text))) return outer;

  // A word in lower case, below a component, is one of its props and not the component of that name.
  const isSpeltAsName = titles.length <= 2 || /^[A-Z]/.test(words[0] ?? '');
  const [named, another] = words.filter((word) => known.has(word));
  const isHeadingOfProps = words.length === 1 || PROPS_HEADING.test(title.text);
  if (isSpeltAsName && known.has(joined)) return { name: joined, title };
  if (named !== undefined && another === undefined && isHeadingOfProps) return { name: named, title };
  return words.length === 1 && claimsComponent(words[0] ?? '', titles, markdown)
    ? { name: joined, title }
    : undefined;
}

/** Whether a heading that names no export still presents a component, and not a topic or a type. */
function claimsComponent(word: string, titles: readonly Title[], markdown: string): boolean {
  if (!/^[A-Z][\w.]*[a-z]/.test(word)) return false;
  const isUsed = new RegExp(String.raw`<${word.replaceAll('.', String.raw`\.`)}[\s/>]`).test(markdown);
  const isPageTitle = titles.length <= 2 && /^#+\s*props\s*$/im.test(markdown);
  return (
    isUsed ||
    (isPageTitle && /^[A-Z]\w*$/.test(titles.at(-1)?.text ?? '') && !/(?:ing|s|ion|ity)$/.test(word))
  );
}

function readBlock({ node, titles }: Block, owner: Owner): Entry[] {
  const below = titles.filter(({ line }) => line >= owner.title.line);
  const isUnderProps = titles.some(({ text }) => PROPS_HEADING.test(text));
  const title = titles.at(-1)?.text ?? '';
  const headingMark = (['required', 'optional'] as const).find((mark) => title.toLowerCase().includes(mark));
  const isUnderApi = below.some(({ text }) => /\bAPI\b/.test(text));
  const entries =
    node.type === 'table'
      ? readTable(node, isUnderProps || isUnderApi)
      : node.type === 'list'
        ? readList(node)
        : [];
  // Directly under the component's own heading, only a type tells a prop from any other list item.
  return entries
    .filter(
      ({ type }) => node.type === 'table' || isUnderProps || (title === owner.name && type !== undefined),
    )
    .map((entry) => ({ ...entry, mark: entry.mark ?? headingMark }));
}

function toProps(entries: readonly Entry[], markdown: string): DocumentedProp[] {
  // Where a page marks only the optional props, the rest are required.
  const marksOptional =
    entries.some(({ mark }) => mark === 'optional') && !entries.some(({ mark }) => mark === 'required');
  return entries.flatMap(({ names, type, mark, node }) =>
    names.map((name) => ({
      name,
      type,
      isRequired: mark === 'required' || (marksOptional && mark === undefined),
      quote: markdown.slice(node.position?.start.offset, node.position?.end.offset),
      line: lineOf(node),
    })),
  );
}
