import { z } from 'zod';
import { trialKey, type TrialKey } from './agent.ts';
import { usage } from './usage.ts';

const workspacePath = z
  .string()
  .refine(
    (path) => path.split(/[/\\]/).every((part) => !['', '.', '..', '.git', 'node_modules'].includes(part)),
    'Expected a path inside the workspace',
  );

const change = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('write'), path: workspacePath, text: z.string() }),
  z.object({ kind: z.literal('write-binary'), path: workspacePath, base64: z.string() }),
  z.object({ kind: z.literal('edit'), path: workspacePath, diff: z.string() }),
  z.object({ kind: z.literal('delete'), path: workspacePath }),
]);

export const recording = z.object({
  version: z.literal(1, 'Not a recording format that this Vibegate reads'),
  key: trialKey,
  agent: z.string(),
  recordedAt: z.string(),
  task: z.string(),
  outcome: z.enum(['completed', 'errored', 'limited']),
  reason: z.string().nullable(),
  transcript: z.string(),
  commands: z.array(z.string()).nullish(),
  usage: usage.nullish(),
  model: z.string().nullish(),
  /** The version of the agent's program. */
  agentVersion: z.string().nullish(),
  isSandboxed: z.boolean().optional(),
  outage: z.string().optional(),
  /** Where the guide was moved, or null if it stayed. Left out when the work had no guide. */
  guideFile: workspacePath.nullish(),
  changes: z.array(change),
  /** The text of the logs that the request named. */
  logs: z.record(z.string(), z.string()).optional(),
});

export type Change = z.infer<typeof change>;
export type Recording = z.infer<typeof recording>;

/** Dots separate the parts and are escaped within them, so different keys never share a name. */
export function recordingName(key: TrialKey): string {
  const { role, phase, attempt, target, prompt, persona, repetition, docsHash } = key;
  const parts = [role, phase, attempt, target, prompt, persona, repetition, docsHash];
  return `${parts.map((part) => encodeURIComponent(part).replaceAll('.', '%2E')).join('.')}.json`;
}
