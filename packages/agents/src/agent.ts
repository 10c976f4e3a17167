import type { Outcome, Run } from '@vibegate/runs';
import { z } from 'zod';

export const trialKey = z.object({
  role: z.string(),
  phase: z.string(),
  attempt: z.number(),
  target: z.string(),
  prompt: z.string(),
  persona: z.string(),
  repetition: z.number(),
  /** A hash of the docs that the agent could see. */
  docsHash: z.string(),
});

/** Which piece of work this is. Drivers never show it to the model, which must not know what side it is on. */
export type TrialKey = Readonly<z.infer<typeof trialKey>>;

export interface Agent {
  /** The driver and, where known, the model. Trials are comparable only under one name. */
  readonly name: string;
  readonly isReplay: boolean;
  /** Has a fresh agent do the task in the run's workspace. It throws only when the night cannot go on. */
  run(request: AgentRequest): Promise<AgentResult>;
}

export interface AgentRequest {
  readonly key: TrialKey;
  readonly task: string;
  readonly run: Run;
  readonly timeoutMs: number;
}

export interface AgentResult {
  readonly outcome: Outcome;
  /** Null when the agent completed. */
  readonly reason: string | null;
  readonly transcript: string;
}
