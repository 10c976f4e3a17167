/** Remark takes kilobytes for each line and each piece of markup, and its time grows with the square of a paragraph's. */
export const PAGE_LIMITS = {
  characters: 2_000_000,
  lines: 20_000,
  markup: 80_000,
  markupInParagraph: 2000,
  depth: 20,
};

const FENCED_CODE = /^[ \t]*(`{3,}|~{3,})[^`\n]*\n[^]*?^[ \t]*\1[`~]*[ \t]*$/gm;
const LIST_MARK = String.raw`(?:[-+*]|\d+[.)])[ \t]`;
const TOO_DEEP = new RegExp(
  String.raw`^(?:[ \t]*(?:>|${LIST_MARK})){${PAGE_LIMITS.depth + 1}}|^(?: {4}|\t){${PAGE_LIMITS.depth}} *${LIST_MARK}`,
  'm',
);
// A row, an item, a tag or a link's definition starts anew, with no empty line before it.
const PARAGRAPH_START = new RegExp(String.raw`^(?=[ \t>]*(?:$|[|<#]|${LIST_MARK}|\[[^\]\n]*\]:))`, 'm');
const MARKUP = /[|*_~[\]<>`&\\]/g;

/** Why a page of Markdown is too much to parse, if it is. Its lines end in line feeds. */
export function findExcess(markdown: string): string | undefined {
  const { characters, lines, markup, markupInParagraph, depth } = PAGE_LIMITS;
  const over = (limit: number, what: string): string =>
    `It has more than ${limit} ${what}. Split it, or leave it out.`;
  if (markdown.length > characters) return over(characters, 'characters');
  if (markdown.replace(/\n$/, '').split('\n', lines + 1).length > lines) return over(lines, 'lines');

  const prose = markdown.replaceAll(FENCED_CODE, (code) => code.replaceAll(/.+/g, ''));
  const lineAt = (offset: number): number => prose.slice(0, offset).split('\n').length;
  const tooDeep = prose.search(TOO_DEEP);
  if (tooDeep >= 0) {
    return `Its quotes or lists are nested more than ${depth} deep on line ${lineAt(tooDeep)}.`;
  }
  if (countMarkup(prose) > markup) return over(markup, 'characters of markup');
  const dense = prose.split(PARAGRAPH_START).find((paragraph) => countMarkup(paragraph) > markupInParagraph);
  if (dense === undefined) return undefined;
  const line = lineAt(prose.indexOf(dense.trimStart()));
  return `The paragraph on line ${line} has more than ${markupInParagraph} characters of markup. Split it, or put it in a code fence.`;
}

function countMarkup(text: string): number {
  return text.match(MARKUP)?.length ?? 0;
}
