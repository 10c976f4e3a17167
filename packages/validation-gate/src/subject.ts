import { parseSignature, type SignatureParts } from '@vibegate/signature';

/** The export that code must use for a signature to have had its chance. Where its form does not tell, `about` does. */
export function subjectOf(signature: string, about?: string | null): string | undefined {
  const parts = tryParse(signature);
  if (parts === undefined || parts.kind === 'other') return about || undefined;
  if (parts.kind === 'unknown-module') return /\/([A-Z]\w*)$/.exec(parts.specifier)?.[1];
  return 'component' in parts ? parts.component : parts.name;
}

/** Whether a trial with these masks could have had the error without its being reported. */
export function isMasked(signature: string, masked: readonly string[] = []): boolean {
  if (masked.includes('*')) return true;
  const parts = tryParse(signature);
  // A cast on a value hides a bad value, but not a prop that is missing or unknown.
  if (parts?.kind === 'bad-prop-value' && masked.includes(`${parts.component}.${parts.prop}`)) return true;
  const subject = parts?.kind === 'other' ? parts.subject : subjectOf(signature);
  return subject !== undefined && masked.some((name) => isWithin(subject, name));
}

/** What holds for `Card` holds for `Card.Root`. */
export function isWithin(name: string, owner: string): boolean {
  return name === owner || name.startsWith(`${owner}.`);
}

/** Only the signatures that a change aims at have to be well formed: a trial may report anything beside them. */
function tryParse(signature: string): SignatureParts | undefined {
  try {
    return parseSignature(signature);
  } catch {
    return undefined;
  }
}
