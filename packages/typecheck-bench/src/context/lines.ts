/** Lines with their endings, counted as the compiler counts them. */
export function splitLines(text: string): string[] {
  return text.match(/[^\r\n\u2028\u2029]*(?:\r\n|[\r\n\u2028\u2029])|[^\r\n\u2028\u2029]+/g) ?? [];
}

export function withoutEnding(line: string): string {
  return line.replace(/\r?\n$|\r$/, '');
}

export function withoutByteOrderMark(text: string): string {
  return text.replace(/^\uFEFF/, '');
}
