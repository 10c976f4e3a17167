import type { VisibleChange } from './visible-changes.ts';

type Texts = Pick<VisibleChange, 'before' | 'after'>;

/** The sentences, list items and lines of code that a change added or reworded. */
export function newPassages({ before, after }: Texts): string[] {
  const old = new Set(splitPassages(before));
  return splitPassages(after).filter((passage) => !old.has(passage));
}

/** Docs are often kept in string literals, where a line break is spelled out. */
export function unescapeBreaks(text: string): string {
  return text.replaceAll(/(\\r)?\\n|\r\n/g, '\n');
}

export function namesIn(text: string): string[] {
  return text.match(/[A-Za-z_$][\w$]*/g) ?? [];
}

function splitPassages(text: string): string[] {
  return (
    unescapeBreaks(text)
      // A sentence that was wrapped goes on with a word; a new item, row or line of code does not.
      .replaceAll(/(?<=[\w,:`])[ \t]*\n[ \t]*(?=`?[A-Za-z]+\b(?!:))/g, ' ')
      .split(/\n|(?<=[.!])\s+/)
      .map((passage) => passage.trim())
      .filter(Boolean)
  );
}
