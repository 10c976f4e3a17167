import type { Caps } from '@vibegate/runner';
import type { SandboxSettings } from '@vibegate/runs';
import type { ContextLimits, Strategy } from './context/choose-context.ts';
import type { Task } from './load/find-tasks.ts';

export interface BenchSettings {
  /** Begins the name of the results file. */
  readonly name: string;
  /** Whatever else tells this bench from one with the same settings, such as its config's path. */
  readonly identity?: string;
  readonly tasks: readonly Task[];
  readonly strategies: readonly Strategy[];
  readonly repetitions: number;
  /** The most times that a run starts an agent. */
  readonly steps: number;
  /** Holds only for a driver that makes the model calls itself. */
  readonly callsPerStep: number;
  /** The compiler codes that are chosen first as the anchor. */
  readonly prefer?: readonly string[];
  readonly context?: ContextLimits;
  readonly concurrency: number;
  /** For one step of an agent. */
  readonly timeoutMs: number;
  readonly testTimeoutMs: number;
  /** A trial is one step. */
  readonly caps: Caps;
  /** What a task needs is added to it, and what it must hide. */
  readonly sandbox: Omit<SandboxSettings, 'seesMachine'>;
  readonly runsFolder: string;
  /** Keeps what an unfinished bench needs to resume. */
  readonly journalFolder: string;
  readonly resultsFolder: string;
}
