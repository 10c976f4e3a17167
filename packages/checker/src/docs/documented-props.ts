import type { Heading, Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { readList, readTable, type Entry } from './prop-entries.ts';

export interface DocumentedProp {
  readonly name: string;
  readonly type: string | undefined;
  readonly isRequired: boolean;
  /** The entry as the page has it. */
  readonly quote: string;
}

interface Block {
  readonly node: RootContent;
  /** The headings that it stands under, outermost first. */
  readonly titles: readonly string[];
}

const SECTION_WORDS = /\b(?:component|api|reference|required|optional)\b|props?\b|properties\b/gi;
const PROPS_HEADING = /props?\b|properties\b/i;

/** Reads a component's props from the lists and tables of a Markdown page. Null when it has none. */
export function readDocumentedProps(
  page: Root,
  markdown: string,
  component: string,
): DocumentedProp[] | null {
  const blocks = withoutGroupHeadings(toBlocks(page), component).filter(({ titles }) =>
    isAbout(titles, component),
  );
  const entries = blocks.flatMap((block) => readBlock(block, component));
  // Where a page marks only the optional props, the rest are required.
  const marksOptional =
    entries.some(({ mark }) => mark === 'optional') && !entries.some(({ mark }) => mark === 'required');
  const props = entries.flatMap(({ names, type, mark, node }) =>
    names.map((name) => ({
      name,
      type,
      isRequired: mark === 'required' || (marksOptional && mark === undefined),
      quote: markdown.slice(node.position?.start.offset, node.position?.end.offset),
    })),
  );
  return props.length > 0 ? props : null;
}

function toBlocks({ children }: Root): Block[] {
  let headings: Heading[] = [];
  return children.map((node) => {
    if (node.type === 'heading') headings = [...headings.filter(({ depth }) => depth < node.depth), node];
    return { node, titles: headings.map((heading) => toString(heading)) };
  });
}

/** Headings below "Props" are groups such as "Appearance", unless they name components. */
function withoutGroupHeadings(blocks: readonly Block[], component: string): readonly Block[] {
  const belowProps = (titles: Block['titles']): Block['titles'] =>
    titles.slice(titles.findIndex((title) => PROPS_HEADING.test(title)) + 1 || titles.length);
  if (blocks.some(({ titles }) => belowProps(titles).some((title) => isNamedIn(title, component)))) {
    return blocks;
  }
  const isGroup = (title: string): boolean => wordsOf(title).length > 0 && !/[a-z][.]?[A-Z]/.test(title);
  return blocks.map(({ node, titles }) => ({
    node,
    titles: titles.filter((title) => !(belowProps(titles).includes(title) && isGroup(title))),
  }));
}

/** A page may cover several components: the nearest heading that names anything says whose props these are. */
function isAbout(titles: readonly string[], component: string): boolean {
  const nearest = titles.findLast((title) => isNamedIn(title, component) || wordsOf(title).length > 0);
  return nearest === undefined || isNamedIn(nearest, component);
}

function readBlock({ node, titles }: Block, component: string): Entry[] {
  const isUnderProps = titles.some((title) => PROPS_HEADING.test(title));
  const title = titles.at(-1) ?? '';
  const headingMark = (['required', 'optional'] as const).find((mark) => title.toLowerCase().includes(mark));
  const entries =
    node.type === 'table' ? readTable(node, isUnderProps) : node.type === 'list' ? readList(node) : [];
  // Directly under the component's own heading, only a type tells a prop from any other list item.
  return entries
    .filter(
      ({ type }) => node.type === 'table' || isUnderProps || (title === component && type !== undefined),
    )
    .map((entry) => ({ ...entry, mark: entry.mark ?? headingMark }));
}

function isNamedIn(title: string, component: string): boolean {
  return title === component || wordsOf(title).includes(component);
}

function wordsOf(title: string): string[] {
  return title.replaceAll(SECTION_WORDS, ' ').match(/[\w$]+(?:\.[\w$]+)*/g) ?? [];
}
