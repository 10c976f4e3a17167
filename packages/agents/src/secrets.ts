import { matchSecret } from './match-secret.ts';

const REDACTED = '[redacted]';
/** Anything shorter turns up in ordinary code by chance. */
const SHORTEST_SECRET = 8;

const SECRET_NAME = /KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH|COOKIE/i;
const SETTING_NAME =
  /(^|_)(REGION|LOCATION|MODEL|PROVIDER|PROFILE|PROJECT|VERSION|DEBUG|LEVEL|ENV|MODE|LANG|TERM|PATH|DIR|HOME|HOST|URL|ENDPOINT|PROXY)(_NAME|_ID)?$/i;
/** A URL's user or query, or a run of characters too long to be a word. */
const MAY_HOLD_SECRET = /:\/\/[^/]*@|[?=]|[a-z\d]{20}/i;
const PLAIN_WORD = /^[a-z]{1,15}$/i;

/** The values that no record may hold. A variable counts as a plain setting only if its name and value both say so. */
export function findSecrets(variables: Readonly<Record<string, string | undefined>>): string[] {
  return Object.entries(variables).flatMap(([name, value = '']) => {
    const looksPlain = PLAIN_WORD.test(value) || (SETTING_NAME.test(name) && !MAY_HOLD_SECRET.test(value));
    const isSetting = looksPlain && !SECRET_NAME.test(name);
    const password = /:\/\/[^/:]*:([^/]+)@/.exec(value)?.[1] ?? '';
    return isSetting ? [] : [value, password].filter(isLongEnough);
  });
}

/** Replaces each of an agent's `secrets`, as it is or as JSON spells it, coloured or not. Very short ones are left alone. */
export function redactSecrets(text: string, secrets: readonly string[] = []): string {
  return spellings(secrets).reduce(replaceSecret, text);
}

export function redactBytes(bytes: Buffer, secrets: readonly string[] = []): Buffer {
  const asBytes = secrets.map((secret) => Buffer.from(secret).toString('latin1'));
  return Buffer.from(redactSecrets(bytes.toString('latin1'), asBytes), 'latin1');
}

export interface RedactingStream {
  readonly write: (text: string) => void;
  readonly end: () => void;
}

/** Passes text on at once, except for an ending that the next piece could turn into a secret. */
export function redactingStream(
  secrets: readonly string[] | undefined,
  emit: (text: string) => void,
): RedactingStream {
  const sought = spellings(secrets ?? []);
  let held = '';
  const release = (length: number): void => {
    const ready = held.slice(0, length);
    held = held.slice(length);
    if (ready !== '') emit(redactSecrets(ready, secrets));
  };
  return {
    write(text) {
      held += text;
      release(findSafeLength(held, sought));
    },
    end: () => release(held.length),
  };
}

/** Whether more text could turn its ending into a secret. */
export function endsInSecret(text: string, secrets: readonly string[]): boolean {
  return findSafeLength(text, spellings(secrets)) < text.length;
}

function replaceSecret(text: string, secret: string): string {
  const first = secret.charAt(0);
  let result = '';
  let kept = 0;
  for (let at = text.indexOf(first); at !== -1; at = text.indexOf(first, Math.max(kept, at + 1))) {
    const end = matchSecret(text, at, secret);
    if (end === -1 || end === Infinity) continue;
    result += text.slice(kept, at) + REDACTED;
    kept = end;
  }
  return result + text.slice(kept);
}

/** The last place to cut the text that is inside no secret, be it whole or only begun. */
function findSafeLength(text: string, secrets: readonly string[]): number {
  let cut = text.length;
  for (let start = cut - 1; start >= 0; start--) {
    if (secrets.some((secret) => matchSecret(text, start, secret) > cut)) cut = start;
  }
  return cut;
}

/** Longest first, so that a secret which holds another is replaced whole. */
function spellings(secrets: readonly string[]): string[] {
  const all = secrets
    .map((secret) => secret.trim())
    .filter(isLongEnough)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]);
  return [...new Set(all)].toSorted((left, right) => right.length - left.length);
}

function isLongEnough(value: string): boolean {
  return value.length >= SHORTEST_SECRET;
}
