import { stripVTControlCharacters } from 'node:util';

// Controls other than tab and line feed, and the marks that reorder the text around them.
const INVISIBLE = /[^\P{Cc}\t\n]|\p{Bidi_Control}|\p{Cs}/gu;

/** Drops a terminal's colours, and spells out each character that could hide or reorder text. */
export function safeText(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll(INVISIBLE, (mark) => `‹U+${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`);
}
