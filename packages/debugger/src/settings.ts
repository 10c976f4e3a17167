import type { Dimension } from '@vibegate/results';
import type { RunnerSettings } from '@vibegate/runner';
import type { PolicyOptions } from '@vibegate/validation-gate';

export interface DebuggerSettings extends RunnerSettings {
  /** Globs, from the repository's root, of the files that a fix may change. */
  readonly allowedPaths: readonly string[];
  /** The tracker's issue number. Without one, the tracker is the open issue labelled `vibe-test-tracker`. */
  readonly tracker?: number;
  readonly ledger: LedgerSettings;
  /** The gate's policy. The default is `classic`. */
  readonly policy?: PolicyOptions;
}

export interface LedgerSettings {
  readonly page: string;
  readonly dateColumn: string;
  readonly runColumn: string;
  readonly overall: {
    readonly heading: string;
    /** A target's name for each column. */
    readonly columns: Readonly<Record<string, string>>;
  };
  readonly dimensions: {
    readonly heading: string;
    readonly target: string;
    readonly columns: Readonly<Record<string, Dimension>>;
  };
}
