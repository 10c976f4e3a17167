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
