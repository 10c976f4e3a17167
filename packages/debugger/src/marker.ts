import { createHash } from 'node:crypto';
import type { Comment } from '@vibegate/github-io';
import { refuseNewerMarker } from '@vibegate/github-io/internal';
import { z } from 'zod';

const markedFailure = z.object({
  target: z.string(),
  signature: z.string(),
  /** Of a concern. Earlier versions did not record it. */
  reproduced: z.boolean().optional(),
});

const marker = z.object({
  kind: z.enum(['fix', 'concerns', 'summary', 'closing', 'superseded']),
  date: z.iso.date(),
  replayed: z.boolean(),
  /** A fix's commit. */
  commit: z.string().optional(),
  /** The hash of the reports that the post was written from, which are on the results branch. */
  reports: z.string().optional(),
  failures: z.array(markedFailure).readonly(),
});

/** Hidden in what the Debugger posts, so that the forge alone tells what has been done already. */
export type Marker = z.infer<typeof marker>;
export type MarkedFailure = z.infer<typeof markedFailure>;

const LONGEST_NAME = 200;
const ROOM_FOR_FAILURES = 32_000;
// What could end the comment or its line, or be taken for a mention or a reference by a forge that reads raw text.
const ACTIVE = /[<>@#/`\u2028\u2029]|(?<=-|gh)-/gi;

export function formatMarker({ failures, ...rest }: Marker): string {
  let room = ROOM_FOR_FAILURES;
  const kept = failures
    .map(({ target, signature, reproduced }) => ({
      target: markedName(target),
      signature: markedName(signature),
      reproduced,
    }))
    .filter((failure) => (room -= toInertJson(failure).length + 1) >= 0);
  return `<!-- vibe-test:1 ${toInertJson({ ...rest, failures: kept })} -->`;
}

/** Only the very start counts, since the rest of a body quotes model text, and only from a trusted author. */
export function readMarker(
  post: Pick<Comment, 'body' | 'isTrusted'>,
  kind: Marker['kind'],
): Marker | undefined {
  if (post.isTrusted === false) return undefined;
  refuseNewerMarker('vibe-test', post);
  try {
    const found = marker.parse(JSON.parse(/^<!-- vibe-test:1 ([^\n]*?) -->/.exec(post.body)?.[1] ?? ''));
    return found.kind === kind ? found : undefined;
  } catch {
    return undefined;
  }
}

export function isSameFailure(left: MarkedFailure, right: MarkedFailure): boolean {
  return (
    markedName(left.target) === markedName(right.target) &&
    markedName(left.signature) === markedName(right.signature)
  );
}

/** A name as a marker holds it: of bounded length, and still different from every other. */
export function markedName(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  return `${name.slice(0, LONGEST_NAME - 17)}…${createHash('sha256').update(name).digest('hex').slice(0, 16)}`;
}

function toInertJson(value: unknown): string {
  return JSON.stringify(value).replaceAll(
    ACTIVE,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
