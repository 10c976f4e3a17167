/** Stands between two pieces of a page's text that do not touch. It reads as a space, or as nothing. */
export const GAP = '\n';

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Every place where `wanted` stands as whole words and whole numbers, however elements split it. */
export function findText(text: string, wanted: string): Span[] {
  const characters = [
    ...wanted
      .normalize()
      .replaceAll(/\p{Cf}/gu, '')
      .trim()
      .replaceAll(/\s+/g, ' '),
  ];
  const body = characters.map(toPattern).join(`${GAP}?`);
  const pattern = new RegExp(
    edgeBefore(characters[0] ?? '') + body + edgeAfter(characters.at(-1) ?? ''),
    'gu',
  );
  return [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));
}

// Scripts that put no spaces between words have no edges to respect.
const LETTER = /[\p{Lu}\p{Ll}]/u;

function edgeBefore(first: string): string {
  if (/\d/.test(first)) return String.raw`(?<!\d[.,]?)`;
  return LETTER.test(first) ? `(?<!${LETTER.source})` : '';
}

function edgeAfter(last: string): string {
  // "$20.00" is still twenty dollars.
  if (/\d/.test(last)) return String.raw`(?!\d|,\d|\.(?!00(?!\d))\d)`;
  return LETTER.test(last) ? `(?!${LETTER.source})` : '';
}

function toPattern(character: string): string {
  if (character === ' ') return String.raw`\s+`;
  if (/['‘’]/.test(character)) return "['‘’]";
  if (/["“”]/.test(character)) return '["“”]';
  if (/[-‐‑]/.test(character)) return '[-‐‑]';
  return character.replace(/[$()*+./?[\\\]^{|}]/, String.raw`\$&`);
}
