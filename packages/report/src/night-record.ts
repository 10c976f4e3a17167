import type { Spending, StoredNight, StoredTrial } from '@vibegate/results';

/** All that is known of one night, as plain data. Whatever an agent or the forge supplied is untrusted text. */
export interface NightRecord {
  readonly date: string;
  readonly library: string;
  /** Null for a night of Astryx's, which has failures but no trials of Vibegate's Runner. */
  readonly night: StoredNight | null;
  /** The Runner's trials and the gate's. */
  readonly trials: readonly TrialRecord[];
  /** Null while the Debugger has not finished the night. */
  readonly failures: readonly FailureRecord[] | null;
  /** What the gate and the fixer spent. Left out where that is not known. */
  readonly debuggerSpent?: Spending;
  /** What the night does not tell, in sentences. */
  readonly notMeasured: readonly string[];
  /** Addresses on a real forge, and paths on a local one. */
  readonly links: {
    readonly issue: string | null;
    readonly trackerComment: string | null;
    readonly ledger: string | null;
  };
  /** Whether the forge's writes were only printed, so that no link leads to them. */
  readonly isPreview: boolean;
  /** The ledger's overall scores up to this night, oldest first. A score is null where its cell holds no number. */
  readonly trend: readonly {
    readonly date: string;
    readonly scores: Readonly<Record<string, number | null>>;
  }[];
}

export interface TrialRecord {
  readonly trial: StoredTrial;
  /** What its agent wrote, by path. */
  readonly files: Readonly<Record<string, string>>;
  readonly transcript: string | null;
  /** The PNG files on this machine. */
  readonly screenshots: { readonly desktop?: string; readonly phone?: string };
}

export interface FailureRecord {
  readonly signature: string;
  readonly target: string;
  readonly prompts: readonly string[];
  readonly class: string;
  readonly reason: string;
  /** Whether it takes a browser to see it. */
  readonly isFromBrowser?: boolean;
  readonly verdict: string | null;
  readonly outcome: 'fixed' | 'awaiting-merge' | 'commented' | 'backed-out' | 'unchanged';
  /** One occurrence. `trial` is the id of the trial that wrote it, or null when its code was not kept. */
  readonly example: {
    readonly trial: string | null;
    readonly file: string;
    readonly line: number;
    readonly message: string;
    readonly evidence: string;
    /** The signature of the error that this one follows from. */
    readonly causedBy?: string;
    /** The whole file, where a night of Astryx's kept it and so no trial holds it. */
    readonly code?: string;
  };
  /** What the docs said of the subject before any fix. `quote` is the part that the types contradict. */
  readonly docs: readonly { readonly source: string; readonly text: string; readonly quote: string | null }[];
  /** What the types really take. */
  readonly accepted: string | null;
  readonly before: readonly GateTally[];
  readonly after: readonly GateTally[];
  /** How much the verdict proves, in a sentence. */
  readonly strength: string | null;
  /** How each attempt at a fix ended. */
  readonly attempts: readonly string[];
  /** The last change that was tried, as a unified diff, whether or not it was kept. */
  readonly diff: string | null;
  readonly pullRequest: string | null;
  /** The dates of the earlier nights that had it, oldest first, among the `nightsSearched` before this one. */
  readonly earlierNights: readonly string[];
  readonly nightsSearched: number;
}

export interface GateTally {
  readonly prompt: string;
  readonly trials: readonly {
    readonly id: string;
    readonly result: 'present' | 'clean' | 'avoided' | 'unmeasured';
    /** Why it was neither present nor clean. */
    readonly note: string | null;
  }[];
}
