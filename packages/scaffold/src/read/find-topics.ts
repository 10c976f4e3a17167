import { posix } from 'node:path';
import type { Heading, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';
import { readText } from './read-text.ts';

/** Something that the docs show how to do, in words that name nothing in the API. */
export interface Topic {
  readonly words: string;
  /** A heading's question, a heading, or the sentence that describes a part of the API. */
  readonly kind: 'question' | 'heading' | 'sentence';
  readonly page: string;
}

interface Section {
  readonly heading: Heading;
  readonly body: RootContent[];
}

const MOST_PAGES = 40;
// In characters. A few topics are enough, and a huge page would take the parser gigabytes.
const MOST_PARSED = 100_000;
const CODE_LANGUAGE = /^([cm]?[jt]sx?|javascript|typescript)$/i;
// Code, a call, a tag, a dotted name, a flag, or a name in camel case.
const LOOKS_LIKE_API = /[`<>{}[\]=_$@]|\w\(|(^|[\w\s])\.\w|--\w|[a-z][A-Z]|\b[A-Z]{2,}[a-z]{2}/;
// A sentence that opens so gives a reason or a caveat, and not what something does.
const BACKGROUND = /^(The|There|It|If|When|While|Although|As|By|In|For|You|We|Note|Some\w*|Most|Many)\b/;
const NOT_A_TASK =
  /\b(install\w*|import\w*|usage|examples?|getting started|quick ?start|set ?up|introduction|overview|contents|api|reference|licen[cs]e|contribut\w+|support|benchmarks?|performance|migrat\w+|upgrad\w+|legacy|deprecated|typescript|types?|test(s|ing)?|debug\w*|devtools|notes?|faq|why|what|who|vs|versus|comparison|more|other|advanced|basic|general|recommended|plugins? guide|eslint|bundl\w+|cdn|deploy\w*|versions?|class|parameters?|returns?|workarounds?|step|above|below|following|see|same|too|simple|syntax|declaring|description|configuration|documentation|motivation|conclusion|explanation|warning)\b/i;

/** Only a section with an example counts, since a task must be one that code can answer. */
export function findTopics(root: string, pages: readonly string[], library: string): Topic[] {
  const texts = pages.slice(0, MOST_PAGES).map((page) => ({ page, text: readText(root, page) ?? '' }));
  const names = new Set([posix.basename(library).toLowerCase()]);
  const imported = new Set(texts.flatMap(({ text }) => importedNames(text, library)));
  const namesApi = (words: string): boolean =>
    LOOKS_LIKE_API.test(words.replaceAll(/JavaScript|WebSocket|\b[A-Z]+s\b/g, '')) ||
    words.split(/[^\w-]+/).some((word) => imported.has(word) || names.has(word.toLowerCase()));
  return texts.flatMap(({ page, text }) =>
    splitSections(text)
      .filter(({ body }) => body.some((node) => node.type === 'code' && CODE_LANGUAGE.test(node.lang ?? '')))
      .flatMap((section) => describe(section, namesApi) ?? [])
      .filter(({ words }) => !namesApi(words) && !NOT_A_TASK.test(words))
      .map((topic) => ({ ...topic, page })),
  );
}

function describe(
  { heading, body }: Section,
  namesApi: (words: string) => boolean,
): Omit<Topic, 'page'> | undefined {
  const title = plain(heading).replace(/^[\d.]+\s+/, '');
  const question = /^(?:how (?:do|can|should) (?:i|you|we)|how to|can i) (.+?)\??$/i.exec(title)?.[1];
  if (question !== undefined) return { words: question, kind: 'question' };
  // As in "`useRoute`: matching a route".
  const words = title.replace(/^`[^`]+`\s*[:–—-]\s+/, '').replace(/\s+\(.*\)$/, '');
  const length = words.split(' ').length;
  // One word is mostly a name, unless it is one such as "Caching" or "Cancellation".
  const isPhrase = length > 1 ? length < 10 : /^[A-Z][a-z]{3,}(ing|ation)$/.test(words);
  if (!namesApi(words)) return isPhrase && !/[?:!.+&/]/.test(words) ? { words, kind: 'heading' } : undefined;
  // Only under a heading that is just a name does the first sentence say what something does.
  const name = title.replace(/\(.*/, '').trim();
  if (heading.depth > 4 || name.includes(' ') || NOT_A_TASK.test(name)) return undefined;
  const paragraph = body.find((node) => node.type === 'paragraph' && !/^\w+:/.test(plain(node)));
  const sentence = paragraph && /^[A-Z][^.:!?]{45,160}\.(?=\s|$)/.exec(plain(paragraph))?.[0];
  return sentence && !BACKGROUND.test(sentence) ? { words: sentence, kind: 'sentence' } : undefined;
}

function splitSections(text: string): Section[] {
  const titled = text.replace(
    /^---\n[^]*?\n---\n/,
    (matter) => `# ${/^title: *['"]?(.*?)['"]?$/m.exec(matter)?.[1] ?? ''}\n`,
  );
  const sections: Section[] = [];
  for (const node of fromMarkdown(titled.slice(0, MOST_PARSED)).children) {
    if (node.type === 'heading') sections.push({ heading: node, body: [] });
    else sections.at(-1)?.body.push(node);
  }
  return sections;
}

/** Code keeps its backticks, by which it is known later. */
function plain(node: RootContent): string {
  const write = (each: RootContent): string => {
    if (each.type === 'inlineCode') return `\`${each.value}\``;
    return 'children' in each
      ? each.children.map(write).join('')
      : toString(each, { includeHtml: false, includeImageAlt: false });
  };
  return write(node)
    .replaceAll(/\p{Extended_Pictographic}\uFE0F?|:\w+:|\{#[\w-]+\}/gu, '')
    .replaceAll(/\s+/g, ' ')
    .trim();
}

/** Only names with a capital: a function called `parse` should not rule out the verb. */
function importedNames(text: string, library: string): string[] {
  return [...text.matchAll(/\{([\w\s,]{1,500})\}\s*(?:from\s*|=\s*require\()['"]([^'"\n]+)/g)]
    .filter(([, , from]) => from === library || from?.startsWith(`${library}/`))
    .flatMap(([, names]) => names?.match(/\b[A-Z]\w+/g) ?? []);
}
