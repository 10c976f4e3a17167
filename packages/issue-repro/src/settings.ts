import type { Agent } from '@vibegate/agents';
import type { Author } from '@vibegate/github-io';
import type { RegressSettings } from '@vibegate/regress';
import type { RunLimits, SandboxSettings } from '@vibegate/runs';

export interface ReproSettings {
  /** The root of the project's git repository, which is only read. */
  readonly repository: string;
  /** The base of a pull request, and by default what is tried. */
  readonly branch: string;
  /** Another commit to try. */
  readonly ref?: string;
  /** Runs at the root of each fresh clone. */
  readonly setup?: string;
  /** Starts the service on the port in `PORT`. A library or a command-line program has none. */
  readonly start?: string;
  readonly readyTimeoutMs: number;
  readonly scriptTimeoutMs: number;
  /** For each agent, and each run of the tests. */
  readonly timeoutMs: number;
  /** How often each script runs, and must show the same, to be called steady. */
  readonly repetitions: number;
  readonly concurrency: number;
  readonly runsFolder: string;
  readonly sandbox?: SandboxSettings;
  readonly limits?: RunLimits;
  readonly avoidPorts?: readonly number[];
  /** In US dollars, for all the agents together. */
  readonly maxCost?: number;
  /** With this, an agent is asked to fix a bug that reproduced. */
  readonly fix?: FixSettings;
}

export interface FixSettings {
  readonly allowedPaths: readonly string[];
  readonly tests: Omit<RegressSettings, 'root'>;
  readonly author: Author;
}

/** What every step of one reproduction needs. */
export interface Context {
  readonly settings: ReproSettings;
  readonly agent: Agent;
  readonly log: (line: string) => void;
  /** Names the issue in a list of runs. */
  readonly label: string;
  readonly source: Source;
  /** Recordings are keyed by these, which no machine, day or port changes. */
  readonly hashes: { readonly issue: string; readonly tree: string };
  readonly spent: { cost: number };
}

/** A commit, and a repository that has it. */
export interface Source {
  readonly repository: string;
  readonly commit: string;
}
