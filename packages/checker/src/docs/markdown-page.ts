import type { Code } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { announcesFailure, disowns, marksAsWrong, opensHistory } from './counterexamples.ts';
import type { DocsPage } from './docs-page.ts';
import { readDocumentedExports, type KnownNames } from './documented-props.ts';
import { readApiHeadings } from './headings/api-headings.ts';
import { findImports } from './import-statements.ts';
import { lineOf, readBlocks, type Block } from './markdown-blocks.ts';
import { readNameLists } from './options/name-lists.ts';

interface MarkdownSource {
  readonly markdown: string;
  readonly isMdx: boolean;
  /** What the page is about where no heading or front matter says. */
  readonly topic: string;
}

type CodeBlock = Block & { readonly node: Code };

const SCRIPT = /^(?:[cm]?[jt]sx?|typescript|javascript)\b/i;
const NOT_TO_BE_CHECKED = /(?:^|\s)(?:ignore|no-?check|bad|wrong|incorrect|dont)(?:\s|$)/i;

export function readMarkdownPage({ markdown, isMdx, topic }: MarkdownSource, known: KnownNames): DocsPage {
  const blocks = readBlocks(markdown, isMdx);
  const code = blocks.filter((block): block is CodeBlock => block.node.type === 'code');
  const skipped = code.filter(isCounterexample).map(({ node }) => node.position);
  const frontMatter = blocks.map(({ node }) => (node.type === 'yaml' ? node.value : '')).join('');
  const title = /^title:\s*["']?(.*?)["']?\s*$/m.exec(frontMatter)?.[1] ?? topic;

  return {
    exports: readDocumentedExports({ blocks, markdown, title }, known),
    imports: findImports(markdown).filter(
      ({ line }) => !skipped.some((range) => range && range.start.line <= line && line <= range.end.line),
    ),
    headings: readApiHeadings(blocks),
    lists: readNameLists(blocks),
    counterexamples: skipped.map((range) => range?.start.line ?? 1),
    examples: code
      .filter((block) => SCRIPT.test(block.node.lang ?? 'tsx') && !isCounterexample(block))
      .map(({ node, previous }) => ({
        code: node.value,
        isSaidToFail: previous?.type === 'paragraph' && announcesFailure(toString(previous)),
        line: lineOf(node) + (/^\s*(?:```|~~~)/.test(markdown.slice(node.position?.start.offset)) ? 1 : 0),
        isJavaScript: !/^(?:[cm]?ts|typescript)/i.test(node.lang ?? ''),
        keepsLines: true,
      })),
  };
}

function isCounterexample({ node, previous, titles }: CodeBlock): boolean {
  if (titles.some(({ text }) => opensHistory(text))) return true;
  const caption = previous?.type === 'paragraph' || previous?.type === 'heading' ? toString(previous) : '';
  // As a heading, these name a state that the example shows.
  const isState = previous?.type === 'heading' && /^(?:error|invalid)$/i.test(caption);
  return (
    node.lang === 'diff' ||
    NOT_TO_BE_CHECKED.test(node.meta ?? '') ||
    disowns(caption) ||
    (!isState && marksAsWrong(caption))
  );
}
