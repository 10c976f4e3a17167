import type { Run } from '@vibegate/runs';
import type { Usage } from '../agent.ts';

/** All that is particular to one agent program. The rest is in `cliAgent`. */
export interface Driver {
  readonly id: string;
  /** Its name on `PATH`. */
  readonly program: string;
  /** Completes "Install it …". */
  readonly install: string;
  readonly guideFile: string;
  /** Left out where it depends on the model. */
  readonly reportsCost?: boolean;
  /** The variables that can hold its key. */
  readonly keyVariables: readonly string[];
  /** With one of these in `passEnv`, it signs in another way and needs no key. */
  readonly keylessVariables?: readonly string[];
  /** Null when it cannot be pointed at another endpoint. */
  readonly baseUrlVariable: string | null;
  readonly launch: (context: LaunchContext) => Launch | Promise<Launch>;
  /** A parser for one trial. */
  readonly createParser: () => Parser;
}

export interface LaunchContext {
  readonly run: Run;
  /** A new folder in the run's home, for its settings and state. */
  readonly folder: string;
  /** Runs the program with other arguments first, and tells whether it exited 0. */
  readonly succeeds: (invocation: Invocation) => Promise<boolean>;
  readonly model: string | undefined;
  readonly baseUrl: string | undefined;
  readonly maxCost: number | undefined;
  readonly withoutTools?: boolean;
  /** The first of its `keyVariables` that is set. */
  readonly keyVariable: string | undefined;
  /** Its keys, and what `passEnv` names. */
  readonly env: Readonly<Record<string, string>>;
}

export interface Invocation {
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

/** The task always goes on stdin. */
export interface Launch extends Invocation {
  /** Its settings, by their path in its folder. */
  readonly files: Readonly<Record<string, string>>;
  /** Asked when its events say that it completed, for a program whose events can be wrong about that. */
  readonly findUntoldEnding?: () => Ending | undefined;
}

export interface Parser {
  /** Gets each line of stdout that is JSON, whatever its shape. */
  readonly readEvent: (event: unknown) => Reading | undefined;
  /** For a program that tells some things only on stderr. */
  readonly readErrorLine?: (line: string) => Reading | undefined;
}

/** What one event tells. Commands add up, and the rest replaces what came before. */
export interface Reading {
  readonly commands?: readonly string[];
  readonly usage?: Usage;
  readonly model?: string;
  /** Null when it has gone back to work. */
  readonly ending?: Ending | null;
  /** Why a request to the model failed, which the program may try again by itself. */
  readonly failedRequest?: string;
}

export type Ending =
  | { readonly outcome: 'completed' }
  | { readonly outcome: 'limited'; readonly reason: string }
  | {
      readonly outcome: 'errored';
      readonly message: string;
      /** The endpoint's HTTP status. */
      readonly status?: number;
      /** An outage that the program would go on retrying, so it is ended at once. */
      readonly isStillRetrying?: boolean;
    };
