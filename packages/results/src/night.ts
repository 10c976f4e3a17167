import type { Finding } from '@vibegate/signature';
import { z } from 'zod';

export const FORMAT_VERSION = 1;

const finding: z.ZodType<Finding> = z.object({
  file: z.string(),
  line: z.number(),
  code: z.string(),
  signature: z.string(),
  message: z.string(),
  evidence: z.string(),
  about: z.object({ specifier: z.string(), name: z.string() }).nullable(),
  causedBy: z.string().optional(),
});

const prompt = z.object({
  id: z.string(),
  category: z.string(),
  prompt: z.string(),
  /** For grading only: never shown to an agent. */
  expectedComponents: z.array(z.string()).optional(),
});

const amount = z.number().min(0).nullable();
const usage = z.object({
  inputTokens: amount,
  cachedInputTokens: amount,
  outputTokens: amount,
  cost: amount,
});

export const storedTrial = z.object({
  id: z.string(),
  phase: z.string(),
  attempt: z.number(),
  target: z.string(),
  prompt: z.string(),
  persona: z.string(),
  repetition: z.number(),
  docsHash: z.string(),
  agent: z.string(),
  replayed: z.boolean(),
  outcome: z.enum(['completed', 'errored', 'limited']),
  reason: z.string().nullable(),
  isEmpty: z.boolean(),
  findings: z.array(finding).readonly(),
  uses: z.array(z.string()).readonly(),
  masked: z.array(z.string()).readonly(),
  masks: z
    .array(
      z.object({
        file: z.string(),
        line: z.number(),
        kind: z.string(),
        subject: z.string().nullable(),
        evidence: z.string(),
      }),
    )
    .readonly()
    .optional(),
  /** By dimension; null unless the trial completed. */
  scores: z.record(z.string(), z.number().min(0).max(100)).nullable(),
  /** What the agent reported of its work; null where it reported nothing. */
  commands: z.array(z.string()).readonly().nullable().optional(),
  usage: usage.nullable().optional(),
  model: z.string().nullable().optional(),
  agentVersion: z.string().nullable().optional(),
  /** The arguments of each use of the docs command. Null where they could not be recorded. */
  lookups: z.array(z.string()).readonly().nullable().optional(),
  /** Whether the system enforced the agent's isolation. */
  sandboxed: z.boolean().optional(),
});

export const storedNight = z.object({
  version: z.literal(FORMAT_VERSION),
  date: z.iso.date(),
  library: z.string(),
  /** The library's commit that the trials ran on. */
  commit: z.string(),
  agent: z.string(),
  replayed: z.boolean(),
  targets: z.array(z.object({ name: z.string(), subject: z.boolean() })),
  prompts: z.array(prompt).readonly(),
  trials: z.array(storedTrial),
});

export type Prompt = z.infer<typeof prompt>;
export type StoredTrial = z.infer<typeof storedTrial>;
export type StoredNight = z.infer<typeof storedNight>;

export interface TrialWithFiles {
  readonly trial: StoredTrial;
  /** What the agent wrote, by path. */
  readonly files: Readonly<Record<string, string>>;
}
