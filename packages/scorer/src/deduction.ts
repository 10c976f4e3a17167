export type Dimension = 'correctness' | 'accessibility' | 'codeQuality' | 'efficiency' | 'maintainability';

/** One reason why a dimension is below 100. */
export interface Deduction {
  readonly dimension: Dimension;
  readonly rule: string;
  readonly points: number;
  /** Null, like `line`, only for an empty answer. A rule about a share gives the place of its first case. */
  readonly file: string | null;
  readonly line: number | null;
  readonly detail: string;
}

/** A deduction whose dimension is known from where it is found. */
export type Flaw = Omit<Deduction, 'dimension'>;

export const CRITICAL = 15;
export const MODERATE = 8;
export const MINOR = 3;

export const POINTS_PER_ERROR = 15;
