import type { PullRequest } from '@vibegate/github-io';
import type { Prompt, Spending, StoredNight, StoredTrial, TargetSummary } from '@vibegate/results';
import type { Stage } from '@vibegate/runner/internal';
import type { FindPublished } from './resume-night.ts';

/** A night as the Debugger takes it, whichever runner made it. */
export interface NightToDebug {
  readonly branch: string;
  readonly replayed: boolean;
  /** By its Runner, where that was Vibegate's. */
  readonly spent?: Spending;
  readonly scores: readonly Pick<TargetSummary, 'name' | 'overall' | 'dimensions'>[];
  /** What is known to be unmeasured before anything is built, in sentences. */
  readonly notMeasured: readonly string[];
  /** What no browser saw of the Runner's trials. The night's issue says it already. */
  readonly renderingGaps?: readonly string[];
  /** Null when it cannot have failures, so that the library need not be built. */
  readonly examine: ((main: Stage) => Promise<NightTrials>) | null;
  /** The report of a failure that an earlier run of this night has published. */
  readonly findPublished?: FindPublished;
  /** The open ones and the night's own, at least. */
  readonly pullRequests?: readonly PullRequest[];
}

export interface NightTrials extends Pick<StoredNight, 'targets'> {
  readonly prompts: readonly Prompt[];
  readonly trials: readonly Pick<
    StoredTrial,
    'target' | 'prompt' | 'outcome' | 'isEmpty' | 'findings' | 'uses' | 'masked' | 'rendering'
  >[];
  readonly notMeasured?: readonly string[];
}
