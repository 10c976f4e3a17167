const REDACTED = '[redacted]';

// Anything shorter would be found all over ordinary text.
const SHORTEST_SECRET = 8;

// None takes a quote or half of an escape, so JSON stays JSON. There, a key may follow the "n" of "\n".
const KEY_SHAPES = new RegExp(
  [
    /gh[pousr]_[A-Za-z0-9]{36,}/,
    /ghs_\d+_[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,}/,
    /github_pat_\w{22,}/,
    /glpat-[\w-]{20,}/,
    /npm_[A-Za-z0-9]{36,}/,
    /sk-(?:ant-[a-z]+\d\d|or-v1)-[\w-]{20,}/,
    /(?<=^|[^\w-]|\\[nrt])sk-(?=[\w-]{0,80}[A-Z\d]{2})(?=[\w-]{0,80}\d)[\w-]{32,}/,
    /[sr]k_live_[A-Za-z0-9]{20,}/,
    /xox[abeprs]-[A-Za-z0-9-]{20,}/,
    /AIza[\w-]{35}/,
    /(?<=^|[^A-Za-z0-9]|\\[nrt])(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9])/,
    /-----BEGIN [A-Z ]*PRIVATE KEY-----(?:(?:\s|\\+[nr])+(?:[A-Za-z0-9+/=]{16,}|[A-Za-z0-9+/=]+(?=(?:\s|\\+[nr])+-----END)))+(?:(?:\s|\\+[nr])+-----END [A-Z ]*PRIVATE KEY-----)?/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Replaces the secrets, also where they are encoded, and whatever has the shape of a well-known key. */
export function redactForPublishing(text: string, secrets: readonly (string | undefined)[] = []): string {
  return createRedactor(secrets)(text);
}

export function createRedactor(secrets: readonly (string | undefined)[]): (text: string) => string {
  const forms = secrets
    .map((secret) => secret?.trim() ?? '')
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap(formsOf);
  // One secret may contain another.
  const longestFirst = [...new Set(forms)].toSorted((left, right) => right.length - left.length);
  return (text) =>
    longestFirst
      .reduce((rest, form) => rest.replaceAll(form, REDACTED), text)
      .replaceAll(KEY_SHAPES, REDACTED);
}

function formsOf(secret: string): string[] {
  // Inside a longer text, such as "user:secret", base64 gives one of three spellings. Their ends depend on the neighbours.
  const encoded = [0, 1, 2].flatMap((shift) => {
    const bytes = Buffer.concat([Buffer.alloc(shift), Buffer.from(secret)]);
    return (['base64', 'base64url'] as const).map((encoding) =>
      bytes.toString(encoding).slice(Math.ceil((shift * 8) / 6), Math.floor((bytes.length * 8) / 6)),
    );
  });
  return [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1), ...encoded];
}
