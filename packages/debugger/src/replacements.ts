import { parseSignature } from '@vibegate/signature';
import type { Diagnosis } from './diagnose.ts';
import { namesIn, newPassages } from './passages.ts';
import type { VisibleChange } from './visible-changes.ts';

const REDIRECTS = /\b(instead|rather than|in place of|replace[sd]?|renamed|deprecated|superseded)\b/i;

/** The words of a fix that may name a replacement. Only one that a trial uses as an export comes to anything. */
export function findReplacements(
  failure: Pick<Diagnosis, 'signature' | 'class' | 'target'>,
  changes: readonly VisibleChange[],
): string[] {
  const parts = parseSignature(failure.signature);
  const own = changes.filter(({ target }) => target === failure.target);
  if (parts.kind === 'other') return [];
  if ('specifier' in parts) {
    // What could not be imported has no docs to lose. A new guide leads to the whole library, and corrected docs to
    // whatever they now say in its place.
    return failure.class === 'setup' ? ['*'] : [...new Set(own.flatMap(newPassages).flatMap(namesIn))];
  }

  const subject = ('component' in parts ? parts.component : parts.name).replace(/\..*/, '');
  const redirections = own
    .flatMap(newPassages)
    .filter((passage) => REDIRECTS.test(passage))
    .map(namesIn)
    .filter((names) => names.includes(subject));
  // Were `Card` its own replacement, any part of it would do for `Card.Root`.
  return [...new Set(redirections.flat())].filter((name) => name !== subject);
}
