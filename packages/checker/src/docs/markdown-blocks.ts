import type { Heading, Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { remark } from 'remark';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import { readHtmlTable } from './html-table.ts';

export interface Block {
  readonly node: RootContent;
  /** The headings that it stands under, outermost first. */
  readonly titles: readonly Title[];
  readonly previous: RootContent | undefined;
}

export interface Title {
  readonly text: string;
  readonly line: number;
}

const markdownParser = remark().use(remarkFrontmatter).use(remarkGfm).freeze();
const mdxParser = markdownParser().use(remarkMdx).freeze();

/** A page's blocks in reading order, those inside lists, quotes and MDX components included. */
export function readBlocks(markdown: string, isMdx: boolean): Block[] {
  let headings: Heading[] = [];
  const visit = (nodes: readonly RootContent[]): Block[] =>
    nodes.flatMap((node, index) => {
      if (node.type === 'heading') headings = [...headings.filter(({ depth }) => depth < node.depth), node];
      const titles = headings.map((heading) => ({ text: toString(heading), line: lineOf(heading) }));
      const block = { node, titles, previous: nodes[index - 1] };
      const start = node.position?.start.offset ?? 0;
      if (/^<table\b/.test(markdown.slice(start, start + 7))) {
        return [{ ...block, node: readHtmlTable(markdown, start) }];
      }
      // The items of a nested list are the fields of a prop, not props.
      if (node.type === 'list') {
        return [block, ...visit(node.children).filter((inner) => inner.node.type === 'code')];
      }
      const isContainer = ['blockquote', 'listItem', 'mdxJsxFlowElement'].includes(node.type);
      return isContainer && 'children' in node ? visit(node.children) : [block];
    });
  return visit(parse(markdown, isMdx).children);
}

export function lineOf({ position }: Pick<RootContent, 'position'>): number {
  return position?.start.line ?? 1;
}

function parse(markdown: string, isMdx: boolean): Root {
  try {
    if (isMdx) return mdxParser.parse(markdown);
  } catch {
    // Each docs site bends MDX in its own way, and as Markdown the tables and fences can still be read.
  }
  return markdownParser.parse(markdown);
}
