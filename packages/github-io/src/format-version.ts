import type { Comment } from './forge.ts';

export const FORMAT_VERSION = 1;

/** Throws if a stored value is from a later release. It comes before any schema, since the rest may have any shape. */
export function refuseNewer(stored: unknown, source: string): void {
  const version = (stored as { readonly version?: unknown } | null | undefined)?.version;
  if (typeof version !== 'number' || version <= FORMAT_VERSION) return;
  throw new Error(
    `${source} has format version ${version}, and this Vibegate reads up to ${FORMAT_VERSION}. Upgrade Vibegate.`,
  );
}

/**
 * Throws if one of Vibegate's own posts starts with `<!-- NAME:VERSION` of a later release. Passing over it would post
 * the same thing twice. A stranger's post stops nothing.
 */
export function refuseNewerMarker(
  name: string,
  { body, isTrusted, url }: Pick<Comment, 'body' | 'isTrusted'> & Partial<Pick<Comment, 'url'>>,
): void {
  const start = `<!-- ${name}:`;
  if (isTrusted === false || !body.startsWith(start)) return;
  refuseNewer({ version: Number.parseInt(body.slice(start.length), 10) }, `The marker in ${url ?? 'a post'}`);
}
