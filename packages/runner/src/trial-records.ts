import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { TrialWithFiles } from '@vibegate/results';

export const LOOKUPS_FILE = 'lookups.jsonl';
const RECORDS = ['transcript.txt', LOOKUPS_FILE];

/**
 * The transcripts and look-ups in `folder/ID/`, by their path on the results branch. No link is followed, since a
 * shard comes from a machine where agents ran.
 */
export function trialRecords(folder: string, trials: readonly TrialWithFiles[]): Record<string, string> {
  const records: Record<string, string> = {};
  for (const { id } of trials.map(({ trial }) => trial)) {
    if (!lstatSync(join(folder, id), { throwIfNoEntry: false })?.isDirectory()) continue;
    for (const name of RECORDS) {
      const stats = lstatSync(join(folder, id, name), { throwIfNoEntry: false });
      if (stats?.isFile() && stats.size > 0) records[`trials/${id}/${name}`] = join(folder, id, name);
    }
  }
  return records;
}
