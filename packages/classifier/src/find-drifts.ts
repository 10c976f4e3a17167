import { parseSignature } from '@vibegate/signature';

/** An error, in an agent's code or in the docs. */
export interface Mistake {
  readonly signature: string;
  /** The compiler's. */
  readonly message?: string;
  /** The code at fault. */
  readonly evidence?: string;
  /** The option or member that the types lack, where that is known better than the message tells. */
  readonly absent?: string;
}

const NO_SUCH_MEMBER = /'"?([^'"]+)"?' does not exist (?:in|on) type '(.*?)'(?:\.|$)/m;
const MISSING = /Property '([^']+)' is missing|is missing the following properties/;
const WRONG_COUNT = /\bExpected [\w -]+ arguments|No overload expects \d+ arguments/;
const EXPECTED_TYPE = /is not assignable to (?:parameter of )?type '(.*?)'(?:\.|$)/gm;
// An agent may think of `close` by itself, but hardly of the very `unwrapElse` that the docs show on a related type.
const COMPOUND_NAME = /[a-z][A-Z]/;

/** The places where the docs make this mistake, those with its very signature first. */
export function findDrifts<Drift extends Mistake>(drifts: readonly Drift[], mistake: Mistake): Drift[] {
  const exact = drifts.filter((drift) => drift.signature === mistake.signature && isSameCall(drift, mistake));
  return [
    ...exact,
    ...drifts.filter((drift) => drift.signature !== mistake.signature && leadsTo(drift, mistake)),
  ];
}

/** The export, prop, option or member that the code uses and the library lacks. */
export function unknownName({ signature, message = '', absent }: Mistake): string | undefined {
  const parts = parseSignature(signature);
  if (parts.kind === 'unknown-module') return /\/([A-Z]\w*)$/.exec(parts.specifier)?.[1];
  if (parts.kind === 'unknown-export') return parts.name === 'default' ? undefined : parts.name;
  if ('prop' in parts) return parts.kind === 'unknown-prop' ? parts.prop : undefined;
  return absent ?? NO_SUCH_MEMBER.exec(message)?.[1];
}

/** Every wrong call of a function has one signature, but docs with one wrong option do not explain another. */
function isSameCall(drift: Mistake, { signature, message, evidence = '' }: Mistake): boolean {
  if (!signature.startsWith('bad-call:') || !message || !drift.message) return true;
  if (drift.absent !== undefined) {
    // The compiler names only the first wrong option, and with overloads perhaps none.
    const keys = evidence.match(/(?<=[{,]\s*['"]?)[\w$-]+(?=['"]?\s*[:,(}])/g) ?? [];
    return [unknownName({ signature, message }), ...keys].includes(drift.absent);
  }
  return describeFault(message) === describeFault(drift.message);
}

/** Without the types of what was given, which differ from one copy of an example to the next. */
function describeFault(message: string): string {
  const unknown = NO_SUCH_MEMBER.exec(message);
  if (unknown) return `unknown ${unknown[1]}`;
  if (MISSING.test(message)) return 'missing';
  if (WRONG_COUNT.test(message)) return 'count';
  return `expected ${[...message.matchAll(EXPECTED_TYPE)].at(-1)?.[1] ?? ''}`;
}

/** Docs that present a name which does not exist lead to it, wherever the agent then imports it from or writes it. */
function leadsTo(drift: Mistake, mistake: Mistake): boolean {
  const name = unknownName(mistake);
  if (name === undefined || name !== unknownName(drift)) return false;
  if (/^unknown-(module|export):/.test(mistake.signature)) {
    return drift.signature.startsWith('unknown-export:');
  }
  if (mistake.signature.startsWith('unknown-prop:')) return false;
  if (COMPOUND_NAME.test(name) && isOption(drift) === isOption(mistake)) return true;
  const [inDocs, inCode] = [drift, mistake].map(({ message = '' }) => NO_SUCH_MEMBER.exec(message)?.[2]);
  return inDocs !== undefined && inDocs === inCode;
}

function isOption({ signature, message = '' }: Mistake): boolean {
  return /^(bad-call|unknown-prop):/.test(signature) || message.includes('Object literal may only specify');
}
