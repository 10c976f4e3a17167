import { z } from 'zod';
import { FORMAT_VERSION, spending } from './night.ts';
import { parseStored, toJson } from './parse-stored.ts';

const text = z.string();
const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> =>
  z.array(item).readonly();
const place = { file: text, line: z.number(), evidence: text };

const builder = z.object({
  /** The id of its run, whose folder has its code, transcript and look-ups. */
  run: text,
  score: z.number(),
  passed: z.boolean(),
  deductions: list(
    z.object({
      rule: text,
      points: z.number(),
      ...place,
      signature: text,
      message: text,
      source: z.enum(['rules', 'evaluator']),
    }),
  ),
  /** Compiler errors that no rule covers. */
  errors: list(z.object({ ...place, signature: text, message: text })),
  zeroed: text.nullable(),
  masked: list(text),
  /** The evaluator's deductions that did not hold. */
  dropped: list(z.object({ rule: text, ...place, reason: text })),
  /** Null where there is no docs command. */
  lookups: list(text).nullable(),
});

const round = z.object({
  task: text,
  mean: z.number(),
  passed: z.boolean(),
  builders: list(builder),
  /** How many more crashed or hit a limit, and have no score. */
  replaced: z.number(),
});

const diagnosis = z.object({
  /** From 1, among the iteration's builders. */
  builder: z.number(),
  signature: text,
  points: z.number(),
  ...place,
  message: text,
  cause: z.enum([
    'skipped-workflow',
    'not-looked-up',
    'ignored-answer',
    'wrong-lookup',
    'misled-by-guide',
    'no-docs-command',
    'reading-unknown',
    'docs',
    'library-gap',
  ]),
  /** What in the look-ups shows it. */
  because: text,
  /** It is a prop that every builder assumed and the library lacks, whether or not an edit may yet help. */
  isGap: z.boolean(),
});

const edit = z.object({
  /** `refused`: it broke a rule, and was not tried. `untested`: the gate could not finish. */
  outcome: z.enum(['kept', 'reverted', 'refused', 'untested']),
  cause: diagnosis.shape.cause,
  aimedAt: list(text),
  /** The tuner's own words. */
  reason: text,
  /** Why it was kept or not. */
  judgement: text,
  diff: text,
  gate: list(z.object({ signature: text, verdict: text, reason: text, before: text, after: text })),
  /** The scores of the gate's builders on the task, in order. */
  scores: z.object({ before: list(z.number()), after: list(z.number()) }),
});

const iteration = round.extend({ iteration: z.number(), diagnoses: list(diagnosis), edit: edit.nullable() });
const measurement = z.object({ guided: list(round), control: list(round) });

const docsIssue = z.object({
  signature: text,
  title: text,
  body: text,
  /** Null while it is only a draft. */
  url: text.nullable(),
});

const tuning = z.object({
  version: z.literal(FORMAT_VERSION),
  id: text,
  library: text,
  agent: text,
  replayed: z.boolean(),
  threshold: z.number(),
  policy: text,
  /** Whether an evaluator read each round, beside the rules. */
  evaluated: z.boolean(),
  /** Every builder of every tuned task passed, with the final guide, and all the measuring was done. */
  passed: z.boolean(),
  ending: z.enum(['finished', 'capped', 'outage']),
  reason: text,
  warnings: list(text),
  tasks: list(
    z.object({
      id: text,
      category: text,
      prompt: text,
      ending: z.enum([
        'passed',
        'regressed',
        'stalled',
        'iteration-limit',
        'not-the-guide',
        'unfinished',
        'held-out',
      ]),
      reason: text,
    }),
  ),
  start: measurement,
  iterations: list(iteration),
  end: measurement,
  gaps: list(z.object({ signature: text, task: text, builders: z.number(), evidence: text })),
  docsIssues: list(docsIssue),
  guide: z.object({ before: text, after: text }),
  /** Of the guide's source. */
  diff: text,
  spent: spending,
});

/** What tuning an agent guide found and changed. */
export type Tuning = Readonly<z.infer<typeof tuning>>;
export type Round = Readonly<z.infer<typeof round>>;
export type Iteration = Readonly<z.infer<typeof iteration>>;
export type BuilderScore = Readonly<z.infer<typeof builder>>;
export type Diagnosis = Readonly<z.infer<typeof diagnosis>>;
export type GuideEdit = Readonly<z.infer<typeof edit>>;
export type DocsIssue = Readonly<z.infer<typeof docsIssue>>;

export function formatTuning(value: Tuning): string {
  return toJson(tuning.parse(value));
}

export function parseTuning(stored: string, source: string): Tuning {
  return parseStored(tuning, stored, source, 'a tuning');
}
