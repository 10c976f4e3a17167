/** Something that keeps the compiler from seeing errors. */
export interface Mask {
  readonly file: string;
  readonly line: number;
  readonly kind:
    | 'ts-ignore'
    | 'ts-expect-error'
    | 'ts-nocheck'
    | 'cast'
    | 'untyped'
    | 'failed-import'
    | 'declaration'
    | 'syntax-error'
    | 'javascript';
  /** `Component`, `Component.prop`, `*` for everything, or null when it hides nothing about the library. */
  readonly subject: string | null;
  readonly evidence: string;
  /** Its casts only narrow what is computed, as a handler's `value as Plan` does, and force no written value through. */
  readonly onlyNarrows?: true;
}

/** A mask whose file is known from where it is found. */
export type LocalMask = Omit<Mask, 'file'>;
