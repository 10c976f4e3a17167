export type Files = Readonly<Record<string, string>>;

/** Counted as the compiler counts them. */
export function linesOf(text: string): string[] {
  return text.replace(/^\uFEFF/, '').split(/\r\n|[\n\r\u2028\u2029]/);
}
