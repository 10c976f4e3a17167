import type { Heading as HeadingNode } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { isHashHeading } from './line-syntax.ts';
import { parseMarkdown } from './markdown.ts';
import { foldText, isSameName } from './names.ts';

export interface Heading {
  readonly text: string;
  /** The text with no image's description in it. */
  readonly words: string;
  readonly depth: number;
  readonly line: number;
}

const HTML = /<!--.*?-->|<\/?(?:a|span|img|sup|sub|small|font|mark|kbd|ins|u)(?:\s[^>]*)?\/?>/g;
const ANCHOR = /^#+ |\{:? ?#[^}]*\}|[¶🔗]|[\uFE0E\uFE0F]| #+$/gu;
const LABEL =
  /^\d+(?:\.\d+)*[.)](?= )|[\d#*]\u20E3|[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u200D]|(?<!\w):[\w+-]+:(?!\w)/gu;

export function readHeading(node: HeadingNode, line: number): Heading {
  return { text: toString(node), words: toString(node, { includeImageAlt: false }), depth: node.depth, line };
}

/** The headings that have this very name, or else those that have it but for decoration. */
export function matchHeadings(headings: readonly Heading[], name: string): Heading[] {
  const exact = headings.filter(({ text }) => isSameName(text, name));
  return exact.length > 0 ? exact : matchLoosely(headings, name);
}

export function matchLoosely(headings: readonly Heading[], name: string): Heading[] {
  const [node] = parseMarkdown(isHashHeading(name) ? name : `# ${name}`);
  const wanted = undecorate(node?.type === 'heading' ? readHeading(node, 1).words : name);
  return headings.filter(({ text, words }) => {
    if (isSameName(text, splitMarks(name).title)) return true;
    const { title, labels } = undecorate(words);
    // "✅ Tests" and "❌ Tests" are two sections.
    const labelsAgree = labels === wanted.labels || labels === '' || wanted.labels === '';
    return title !== '' && title === wanted.title && labelsAgree;
  });
}

/** A name may be given as Markdown, as in `### Overall`. */
export function splitMarks(name: string): { marks: string | undefined; title: string } {
  const [, marks, title = name] = /^ *(#{1,6})[ \t]+(.*)$/s.exec(name) ?? [];
  return { marks, title };
}

/** The labels are the heading's emoji and its number. */
function undecorate(words: string): { title: string; labels: string } {
  const text = foldText(words).replaceAll(HTML, '').trim().replaceAll(ANCHOR, '').trim();
  return {
    title: foldText(text.replaceAll(LABEL, ' ')).replace(/ ?:$/, ''),
    labels: text.match(LABEL)?.join('') ?? '',
  };
}
