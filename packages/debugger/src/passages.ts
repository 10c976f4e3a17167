import type { VisibleChange } from './visible-changes.ts';

type Texts = Pick<VisibleChange, 'before' | 'after'>;

/** A sentence, list item or line of code, with what a reader takes it to follow from. */
export interface Passage {
  readonly text: string;
  /** Empty where there is none. */
  readonly previous: string;
  readonly heading: string;
}

/** The passages that a change added or reworded, or put after a new heading or sentence. */
export function newPassages({ before, after }: Texts): (Passage & { readonly isNew: boolean })[] {
  const old = new Set(['', ...splitPassages(before)]);
  const passages: Passage[] = [];
  let [previous, heading] = ['', ''];
  for (const text of splitPassages(after)) {
    const isHeading = /^#{1,6}\s/.test(text);
    passages.push({ text, previous, heading: isHeading ? '' : heading });
    previous = text;
    if (isHeading) heading = text;
  }
  return passages
    .filter((each) => [each.text, each.previous, each.heading].some((text) => !old.has(text)))
    .map((each) => ({ ...each, isNew: !old.has(each.text) }));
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
      .split(/\n|(?<=[.!])\s+|(?<=[。！])/)
      .map((passage) => passage.trim())
      .filter((passage) => /[\p{L}\p{N}]/u.test(passage))
  );
}
