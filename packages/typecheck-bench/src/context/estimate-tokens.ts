import { formatExcerpts, type Excerpt } from './excerpt.ts';

const BYTES_PER_TOKEN = 4;

/** A size that favours no model's tokenizer: the UTF-8 bytes of the excerpts and their headings, four to a token. */
export function estimateTokens(excerpts: readonly Excerpt[]): number {
  return Math.ceil(Buffer.byteLength(formatExcerpts(excerpts)) / BYTES_PER_TOKEN);
}
