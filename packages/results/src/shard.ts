import { z } from 'zod';
import { FORMAT_VERSION, storedNight } from './night.ts';
import { parseStored, toJson } from './parse-stored.ts';

export const SHARD_FILE = 'shard.json';

const storedShard = z.object({
  version: z.literal(FORMAT_VERSION),
  index: z.int().min(1),
  count: z.int().min(1),
  repetitions: z.int().min(1),
  /** All else that a result depends on, by name. It is the same in every shard of a night. */
  conditions: z.record(z.string(), z.string()),
  /** The whole night, but with only this shard's trials and spending. */
  night: storedNight.refine(
    ({ trials }) => trials.every(({ id }) => /^[\w-]+$/.test(id)),
    'Expected plain trial ids',
  ),
  /** What each agent wrote, by trial id and path. */
  files: z.record(
    z.string(),
    z.record(z.string().refine(isInnerPath, 'Expected a path inside the workspace'), z.string()),
  ),
});

export type StoredShard = z.infer<typeof storedShard>;

export function formatShard(shard: StoredShard): string {
  return toJson(storedShard.parse(shard));
}

export function parseShard(text: string, source: string): StoredShard {
  return parseStored(storedShard, text, source, 'a shard of a night');
}

function isInnerPath(path: string): boolean {
  return path.split('/').every((part) => part !== '' && !part.startsWith('.'));
}
