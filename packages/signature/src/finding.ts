/** One thing wrong in what an agent wrote. */
export interface Finding {
  readonly file: string;
  readonly line: number;
  /** The compiler's code, such as `TS2322`. */
  readonly code: string;
  readonly signature: string;
  /** The compiler's whole message, continuation lines included. */
  readonly message: string;
  /** The source text at fault. */
  readonly evidence: string;
  /** The part of the library that the finding is about; null when it is about the agent's own code. */
  readonly about: LibraryExport | null;
  /** The signature of the error that this one follows from, as an implicit `any` follows a failed import. */
  readonly causedBy?: string;
  /** The code was not at hand, so the signature was read from the message and there is no `evidence`. */
  readonly isInferred?: boolean;
  /** axe's own rating, for an `a11y:` finding. */
  readonly impact?: 'minor' | 'moderate' | 'serious' | 'critical';
}

/** Something a library exports, under the library's own name for it. */
export interface LibraryExport {
  readonly specifier: string;
  /** Members are joined by dots, as in `Card.Root`. */
  readonly name: string;
}
