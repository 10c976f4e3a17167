/** One side of a change: the state before it, or the state after. */
export interface Side {
  /** Everything the trials run with, by name. The sides may differ only in those that the change `touches`. */
  readonly conditions: Readonly<Record<string, string>>;
  /** Runs one fresh trial. Repetitions count from 1, and go on for as long as the gate needs more trials. */
  readonly runTrial: (request: { readonly prompt: string; readonly repetition: number }) => Promise<Trial>;
}

export interface Trial {
  readonly id: string;
  readonly outcome: 'completed' | 'errored' | 'limited';
  readonly findings: readonly Finding[];
  /** For a `limited` trial: a cap let no agent start, so asking for a spare one is no use. */
  readonly isNotStarted?: boolean;
  /** The agent finished without writing any code. */
  readonly isEmpty?: boolean;
  /** The library's exports that the code uses. Leave it out where that has no meaning. */
  readonly uses?: readonly string[];
  /** Where errors could not be seen: `Component`, `Component.prop`, or `*` for everywhere. */
  readonly masked?: readonly string[];
  /**
   * How far a browser got with the page, and so which `runtime:`, `a11y:` and `probe:` signatures it could have found.
   * Null when no browser opened it. Leave it out where that has no meaning.
   */
  readonly rendering?: { readonly isShown: boolean; readonly passedSteps: readonly string[] } | null;
  /** A browser was to open its page, and could not measure it. Its findings count, but no change passes on it. */
  readonly isUnrendered?: boolean;
  /** From 0 to 100. Only the `improves` policy reads it, and passes no change without it. */
  readonly score?: number;
}

export interface Finding {
  readonly signature: string;
  readonly message: string;
  /** The export that the error is about. It tells `TS2339:Calc.y` from a slip in the agent's own code. */
  readonly about?: { readonly name: string } | null;
}

/** What one trial says about one signature. */
export interface Observation {
  readonly trial: string;
  /** `avoided`: the code gave the error no chance to show. `unmeasured`: there is no code to judge, or no browser got that far. */
  readonly result: 'present' | 'clean' | 'avoided' | 'unmeasured';
  /** The verbatim error when present, otherwise the reason for the result. */
  readonly detail: string;
  /** Under `improves`, for a trial that completed: its score, or null if it has none from 0 to 100. */
  readonly score?: number | null;
}

export interface PromptTally {
  readonly prompt: string;
  /** How many of the observations are `present`. */
  readonly count: number;
  /** The count in words, such as `2 of 3`. A trial that was not measured is never in the total. */
  readonly summary: string;
  readonly observations: readonly Observation[];
}
