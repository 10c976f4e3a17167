import type { Finding } from '@vibegate/signature';

export const RUBRIC_POINTS = {
  'unknown-prop': 5,
  'bad-prop-value': 3,
  'raw-layout': 5,
  'raw-control': 5,
  'inline-style': 5,
  'hardcoded-color': 3,
  'hardcoded-pixel': 3,
  'class-name': 3,
  'css-duplicates-prop': 8,
  'wrong-import': 3,
  'non-idiomatic': 3,
} as const;

export type RubricRule = keyof typeof RUBRIC_POINTS;

/** How one library departs from the defaults. */
export interface RubricSettings {
  /** A rule with 0 points is off. */
  readonly points?: Readonly<Partial<Record<RubricRule, number>>>;
  /** The tags that are raw layout. By default `div` and `span`, and landmarks such as `main` once they are styled. */
  readonly layoutTags?: readonly string[];
  /**
   * The library's component for a tag, or for a kind of input such as `input:checkbox`; null allows the raw tag. The
   * rest are found among the library's exports.
   */
  readonly controls?: Readonly<Record<string, string | null>>;
}

export interface RubricDeduction {
  readonly rule: RubricRule;
  readonly points: number;
  readonly file: string;
  readonly line: number;
  /** Text that stands on that line. */
  readonly evidence: string;
  /** The checker's for a compiler error, as in `unknown-prop:Button.kind`; otherwise `rubric:RULE[:SUBJECT]`. */
  readonly signature: string;
  readonly message: string;
  /** The library's component that the deduction is on, or the one that should have been used. */
  readonly component: string | null;
  /** The prop at fault, or the one that should have been used. */
  readonly prop: string | null;
  readonly source: 'rules' | 'evaluator';
}

export interface RubricScore {
  /** 100 less the deductions, and no less than 0. */
  readonly score: number;
  readonly deductions: readonly RubricDeduction[];
  /** Compiler errors that no rule covers. They cost nothing, and keep the answer from passing. */
  readonly errors: readonly Finding[];
  /** Why the answer scores 0 whatever it holds, or null. */
  readonly zeroed: 'empty' | 'no-library' | null;
  /** The library's exports that the code uses. */
  readonly uses: readonly string[];
  /** Where errors could not be seen: `Component`, `Component.prop`, a Sass or Less sheet, or `*` for everywhere. */
  readonly masked: readonly string[];
}

/** A deduction that a model proposes. */
export interface RubricClaim {
  readonly rule: string;
  readonly file: string;
  readonly line: number;
  readonly evidence: string;
  readonly reason: string;
  readonly component?: string;
  readonly prop?: string;
}

export interface WeighedScore extends RubricScore {
  readonly dropped: readonly { readonly claim: RubricClaim; readonly reason: string }[];
}
