const LONGEST = 40_000;

/** Whole lines only, so that a cut cannot leave part of a secret that the forge would no longer know. */
export function cutText(text: string): string {
  if (text.length <= LONGEST) return text;
  return `${text.slice(0, text.lastIndexOf('\n', LONGEST) + 1)}[The rest was cut.]\n`;
}
