import { replaceUnstorable } from './encoding.ts';

export function isSameName(left: string, right: string): boolean {
  return foldText(left) === foldText(right);
}

/** Drops what a reader would not count as a difference: letter case, kinds of space, and HTML for emphasis. */
export function foldText(text: string): string {
  return replaceUnstorable(text)
    .normalize()
    .toLowerCase()
    .replaceAll(/<\/?(?:b|strong|i|em|code)>/g, '')
    .replaceAll(/(?:\s|<br ?\/?>)+/g, ' ')
    .trim();
}
