import { toString } from 'mdast-util-to-string';
import { marksAsGone, marksAsWrong } from '../counterexamples.ts';
import type { ApiHeading } from '../docs-page.ts';
import { lineOf, type Block } from '../markdown-blocks.ts';

// `lib.method(a)`, `Class#member`, `.method()`, `new Class(a)` or `name(a)`, and then at most a result or a note.
const API =
  /^(?:(?:class|static|async|method|function|property|new):?\s+)*(?:([\w$]*)(\.prototype\.|[.#]))?([A-Za-z_$][\w$]*)(?:<.*?>)?(\(.*\))?(?:\s*(?::|=>|->|→|⇒).*|\s+\((?:\w+ )?(?:method|property|getter)\))?$/i;
const FILE_ENDING = /^(?:[cm]?[jt]sx?|json|md|ya?ml|toml|html|css|com|org|io|dev|net|config|env|lock)$/i;

/** The headings that present a function or a member. */
export function readApiHeadings(blocks: readonly Block[]): ApiHeading[] {
  return blocks.flatMap(({ node, titles }, index) => {
    if (node.type !== 'heading' || node.children[0]?.type === 'delete') return [];
    const quote = toString(node, { includeHtml: false }).trim();
    const [, owner, joint, name, parameters] = API.exec(quote) ?? [];
    if (name === undefined || (parameters === undefined && (!joint || FILE_ENDING.test(name)))) return [];
    const next = blocks[index + 1]?.node;
    const note = next?.type === 'paragraph' ? toString(next) : '';
    const isGone =
      titles.slice(0, -1).some(({ text }) => marksAsGone(text)) || marksAsGone(note.slice(0, 40));
    if (isGone || marksAsWrong(note)) return [];
    return {
      owner: owner || undefined,
      name,
      isMember: joint !== undefined,
      section: titles.at(-2)?.line ?? 0,
      quote,
      line: lineOf(node),
    };
  });
}
