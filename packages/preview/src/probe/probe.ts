/** A few steps that a person would take on a correct page. The agent never sees them. */
export type Probe = readonly ProbeStep[];

export type ProbeStep = Readonly<Record<string, unknown>>;

export interface ProbeResult {
  /** The signature of each step that passed. */
  readonly passed: readonly string[];
  /** The first step that failed. `step` is the step in words. */
  readonly failed: { readonly signature: string; readonly step: string; readonly message: string } | null;
}
