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
  impact: z.enum(['minor', 'moderate', 'serious', 'critical']).optional(),
});

const prompt = z.object({
  id: z.string(),
  category: z.string(),
  prompt: z.string(),
  /** For grading only: never shown to an agent. */
  expectedComponents: z.array(z.string()).optional(),
  /** Steps to take on the rendered page, which the `preview` package reads. Never shown to an agent. */
  probe: z.array(z.record(z.string(), z.unknown())).readonly().optional(),
});

const amount = z.number().min(0).nullable();
export const usage = z.object({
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
  deductions: z
    .array(
      z.object({
        dimension: z.string(),
        rule: z.string(),
        points: z.number(),
        file: z.string().nullable(),
        line: z.number().nullable(),
        detail: z.string(),
      }),
    )
    .readonly()
    .optional(),
  /** What the agent reported of its work; null where it reported nothing. */
  commands: z.array(z.string()).readonly().nullable().optional(),
  usage: usage.nullable().optional(),
  model: z.string().nullable().optional(),
  agentVersion: z.string().nullable().optional(),
  /** The arguments of each use of the docs command. Null where they could not be recorded. */
  lookups: z.array(z.string()).readonly().nullable().optional(),
  /** Whether the system enforced the agent's isolation. */
  sandboxed: z.boolean().optional(),
  /** What came of opening the page in a browser. Left out where that was not measured. Its findings are among `findings`. */
  rendering: z
    .object({
      isShown: z.boolean(),
      passedSteps: z.array(z.string()).readonly(),
      screenshots: z.array(z.string()).readonly(),
    })
    .optional(),
  /** The browser could not measure its page, for the `reason` given. It lacks the scores that a browser can lower. */
  isUnrendered: z.boolean().optional(),
});

/** Every agent that was started, also in a run that was interrupted. `cost` is that of the `priced` ones. */
export const spending = z.object({ trials: z.int().min(0), priced: z.int().min(0), cost: z.number().min(0) });

export const storedNight = z.object({
  version: z.literal(FORMAT_VERSION),
  date: z.iso.date(),
  library: z.string(),
  /** The library's commit that the trials ran on. */
  commit: z.string(),
  agent: z.string(),
  replayed: z.boolean(),
  /** Only a night with a `browser` has `isRendered`, which is false for a target that asks for no page. */
  targets: z.array(z.object({ name: z.string(), subject: z.boolean(), isRendered: z.boolean().optional() })),
  prompts: z.array(prompt).readonly(),
  /** The share of a target's trials that must be scored for it to have a score. */
  minCoverage: z.number().min(0).max(1).optional(),
  /** How the prompts were drawn from a battery of `of`. */
  sample: z.object({ seed: z.string(), of: z.number() }).optional(),
  /** The targets that were at a disadvantage, and so are not compared. */
  unfair: z
    .array(z.object({ target: z.string(), problem: z.string() }))
    .readonly()
    .optional(),
  spent: spending.optional(),
  /** The browser that opened the pages. Left out, none was opened. */
  browser: z.string().optional(),
  trials: z.array(storedTrial),
});

export type Prompt = z.infer<typeof prompt>;
export type StoredTrial = z.infer<typeof storedTrial>;
export type Spending = z.infer<typeof spending>;
export type StoredNight = z.infer<typeof storedNight>;

export interface TrialWithFiles {
  readonly trial: StoredTrial;
  /** What the agent wrote, by path. */
  readonly files: Readonly<Record<string, string>>;
}
