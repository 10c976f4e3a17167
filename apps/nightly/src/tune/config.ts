import { rubricSettings } from '@vibegate/scorer';
import { z } from 'zod';
import {
  caps,
  count,
  entryPath,
  gateSchema,
  innerPath,
  promptSource,
  sharedKeys,
  text,
} from '../config/config-parts.ts';
import { ALL_POLICY_NAMES } from '../gate/policy-flags.ts';

const guide = z.union(
  [
    text.transform((file) => ({ file })),
    z.strictObject({ file: text, block: z.strictObject({ start: text, end: text }).optional() }),
    z.strictObject({ command: text, sources: z.array(text).min(1), output: innerPath.optional() }),
  ],
  'Expected a file, { "file", "block": { "start", "end" } } or { "command", "sources": [] }',
);

/** Every key may come from a flag instead, or from the night's subject. */
export const tuneSchema = z
  .strictObject({
    guide,
    project: text,
    library: text,
    libraryFolder: text,
    nodeModules: text,
    docs: text,
    entry: entryPath,
    tasks: promptSource,
    heldOut: promptSource,
    categories: z.array(text),
    threshold: z.number().positive().max(100),
    maxIterations: count,
    patience: count,
    builders: count.max(100),
    evaluator: z.boolean(),
    maxGuideCharacters: count,
    maxEditCharacters: count,
    rubric: rubricSettings,
    gate: gateSchema(ALL_POLICY_NAMES, 'improves'),
    caps,
  })
  .partial();

/** A config with none of a night's own keys. */
export const tuneOnlySchema = z.strictObject({ ...sharedKeys, tune: tuneSchema.optional() });

export type TuneConfig = z.output<typeof tuneSchema>;
