import { createHash } from 'node:crypto';

/** Recordings and stored runs are keyed by it, so it must not change. */
export function hash(...values: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 12);
}
