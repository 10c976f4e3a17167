import type { Agent } from '@vibegate/agents';
import type { Forge } from '@vibegate/github-io';
import type { Spending } from '@vibegate/results';

export interface NightContext {
  /** As YYYY-MM-DD. */
  readonly date: string;
  readonly agent: Agent;
  readonly forge: Forge;
  readonly log: (line: string) => void;
  /** Called whenever one of the Runner's trials starts or ends. */
  readonly onProgress?: (progress: Progress) => void;
}

export interface Progress {
  readonly planned: number;
  readonly running: number;
  readonly finished: number;
  /** Those of the finished that errored or hit a limit. */
  readonly unscored: number;
  readonly spent: Spending;
}

/** A replay shows what agents once did, so it must never be published as tonight's measurement. */
export function assertMayWrite(forge: Forge, isReplay: boolean): void {
  if (isReplay && forge.isReal) {
    throw new Error('A replayed night cannot write to a real forge. Use a local forge, or a fresh agent.');
  }
}
