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
  /** Changes when the program behind the name does, so that their trials are not mixed. */
  readonly fingerprint?: string;
  /** The file in the workspace that this agent loads by itself. Without one, its task must point it at the guide. */
  readonly guideFile?: string;
  /** False when it is known never to report what a trial cost, so that no cap on money can hold. */
  readonly reportsCost?: boolean;
  /** Values that it was given, such as its key, which no record may hold. */
  readonly secrets?: readonly string[];
  readonly found?: AgentParts;
  /** Has a fresh agent do the task in the run's workspace. It throws only when the night cannot go on. */
  run(request: AgentRequest): Promise<AgentResult>;
}

/** What a driver found in place as it opened. It holds no secret. */
export interface AgentParts {
  /** The program's path. Null when only a shell or a workspace can tell, and left out when no program is started. */
  readonly program?: string | null;
  readonly version?: string;
  /** A program that the workspace must provide, and where else it was sought. */
  readonly fromWorkspace?: { readonly path: string; readonly problem: string };
  /** The names of the variables that it signs in with. Left out when it never signs in. */
  readonly signIn?: readonly string[];
}

export interface AgentRequest {
  readonly key: TrialKey;
  readonly task: string;
  readonly run: Run;
  readonly timeoutMs: number;
  /** The guide's path in the workspace, from where it is moved to the agent's `guideFile`. */
  readonly guide?: string;
  /** In US dollars. A driver that can stop at an amount stops there, as `limited`. */
  readonly maxCost?: number;
  /** Names of files beside the workspace that log what the agent did. A recording keeps them, and a replay restores them. */
  readonly logs?: readonly string[];
  /** A driver that makes the model calls itself ends its turn after so many, as `completed`. No other can count them. */
  readonly maxCalls?: number;
  /** The `api` and `claude` drivers then offer no tools. Others cannot, so leave the workspace empty too. */
  readonly withoutTools?: boolean;
  /** Saves a piece of the transcript as it streams. */
  readonly onTranscript?: (text: string) => void;
}

export interface AgentResult {
  readonly outcome: Outcome;
  /** Null when the agent completed. */
  readonly reason: string | null;
  readonly transcript: string;
  /** The shell commands that it ran. This and the rest are null or left out where the agent does not report them. */
  readonly commands?: readonly string[] | null;
  readonly usage?: Usage | null;
  readonly model?: string | null;
  /** The version of the agent's program. */
  readonly version?: string | null;
  /** True only when the system confined everything that the agent did. */
  readonly isSandboxed?: boolean;
  /** The rate limit or outage that ended it, in words, when trying again later may help. */
  readonly outage?: string;
}

/** As the agent or its endpoint reported it, and never estimated. */
export interface Usage {
  /** All of them, cached ones included. */
  readonly inputTokens: number | null;
  readonly cachedInputTokens: number | null;
  /** Reasoning included. */
  readonly outputTokens: number | null;
  /** In US dollars. */
  readonly cost: number | null;
}
