import { z } from 'zod';
import { FORMAT_VERSION, spending, usage } from '../night.ts';
import { parseStored, toJson } from '../parse-stored.ts';

const outcome = z.enum(['completed', 'errored', 'limited']);
const milliseconds = z.number().min(0);

const cell = z.object({
  task: z.string(),
  strategy: z.string(),
  signal: z.string(),
  locality: z.string(),
  obviousness: z.string(),
});

/** What a strategy shows at a task's first step. It takes no model to measure. */
const context = cell.extend({
  files: z.array(z.string()).readonly(),
  /** Estimated from the text, by one rule for every strategy. */
  tokens: z.number(),
  coversFix: z.boolean(),
});

const step = z.object({
  /** The run whose folder keeps the agent's task and events. */
  run: z.string(),
  anchor: z.object({
    file: z.string(),
    line: z.number(),
    column: z.number(),
    code: z.string(),
    message: z.string(),
    signature: z.string(),
  }),
  shown: z.array(z.string()).readonly(),
  outcome,
  reason: z.string().nullable(),
  model: z.string().nullable(),
  usage: usage.nullable(),
  /** Null in a replay, which says nothing of the model's time. */
  agentMs: milliseconds.nullable(),
  sandboxed: z.boolean(),
  diff: z.string(),
  /** Changes that were left out, since they would have lost code that the agent did not see. */
  refused: z.array(z.object({ path: z.string(), reason: z.string() })).readonly(),
  transcript: z.string(),
});

const run = cell.extend({
  repetition: z.number(),
  agent: z.string(),
  /** Only a `completed` run says anything of its strategy. */
  outcome,
  passed: z.boolean(),
  /** Why it did not pass. */
  reason: z.string().nullable(),
  /** The last verification, which is made however the agent stopped. */
  verification: z.object({
    /** The signatures of the errors and failing tests that are left. */
    failures: z.array(z.string()).readonly(),
    /** Sought only where no failure is left. */
    cheats: z
      .array(z.object({ kind: z.string(), file: z.string(), line: z.number(), evidence: z.string() }))
      .readonly(),
    /** `unverified` when the task has no test that could tell, and `not-run` when the repair had failed already. */
    behaviour: z.enum(['kept', 'broken', 'unverified', 'not-run']),
    verdict: z.string(),
  }),
  steps: z.array(step).readonly(),
  diff: z.string(),
  compilerMs: milliseconds,
  testMs: milliseconds,
});

const storedBench = z.object({
  version: z.literal(FORMAT_VERSION),
  name: z.string(),
  /** The same for a bench and its resumptions. */
  round: z.string(),
  replayed: z.boolean(),
  settings: z.record(z.string(), z.unknown()),
  spent: spending,
  contexts: z.array(context).readonly(),
  runs: z.array(run).readonly(),
});

export type StoredBench = z.infer<typeof storedBench>;
export type BenchContext = z.infer<typeof context>;
export type BenchRun = z.infer<typeof run>;
export type BenchStep = z.infer<typeof step>;

export function parseBench(text: string, source: string): StoredBench {
  return parseStored(storedBench, text, source, 'the results of a bench');
}

export function formatBench(bench: StoredBench): string {
  return toJson(bench);
}
