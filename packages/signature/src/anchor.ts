/** The one failure that a step of a repair starts from. */
export interface Anchor {
  /** From the project's root, with forward slashes. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The compiler's code, such as `TS2322`, or `test` for a failing test. */
  readonly code: string;
  readonly message: string;
}

const PREFERRED_CODES = ['TS2322', 'TS2339', 'TS2304'];
const NOT_SOURCE = /(?:^|\/)(?:node_modules|dist)\/|\.d\.(?:[cm]?ts|[^./]+\.ts)$/;

/**
 * The first error by file, line and code that has a preferred code, or else the first of all. Null when every error
 * is in installed, built or declaration files, so null does not mean that the project is clean.
 */
export function chooseAnchor<Candidate extends Anchor>(
  errors: readonly Candidate[],
  { prefer = PREFERRED_CODES }: { readonly prefer?: readonly string[] | undefined } = {},
): Candidate | null {
  const sorted = errors.filter(({ file }) => !NOT_SOURCE.test(file)).toSorted(byPlace);
  return sorted.find(({ code }) => prefer.includes(code)) ?? sorted[0] ?? null;
}

function byPlace(one: Anchor, other: Anchor): number {
  return (
    compareText(one.file, other.file) ||
    one.line - other.line ||
    one.code.length - other.code.length ||
    compareText(one.code, other.code) ||
    one.column - other.column ||
    compareText(one.message, other.message)
  );
}

// Not `localeCompare`, whose order depends on the machine.
function compareText(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}
