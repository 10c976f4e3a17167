import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Spending } from '@vibegate/results';
import { formatShard, SHARD_FILE } from '@vibegate/results/internal';
import { refuseNewerFile, replaceFile } from '@vibegate/runs/internal';
import type { NightContext } from './context.ts';
import { copyScreenshots } from './copy-screenshots.ts';
import { measureNight } from './measure-night.ts';
import type { Shard } from './plan.ts';
import { redactShard } from './redact-shard.ts';
import type { RunnerSettings } from './settings.ts';
import { trialRecords } from './trial-records.ts';

export interface ShardResult extends Shard {
  readonly date: string;
  readonly folder: string;
  readonly trials: number;
  readonly scored: number;
  /** The trials in which an agent finished and wrote code. */
  readonly usableTrials: number;
  readonly spent: Spending;
}

/** Runs one part of a night into a folder of its own under `folder`, for `mergeNight`. It needs no forge. */
export async function runShard(
  settings: RunnerSettings,
  context: Omit<NightContext, 'forge'>,
  { index, count, folder: parent }: Shard & { readonly folder: string },
): Promise<ShardResult> {
  const folder = join(parent, `${index}-of-${count}`);
  // Before anything is spent, in case it cannot be made.
  await mkdir(folder, { recursive: true });
  refuseNewerFile(join(folder, SHARD_FILE));
  const { night, trials, conditions, spent } = await measureNight(settings, context, { index, count });
  for (const [path, source] of Object.entries(trialRecords(settings.runsFolder, trials))) {
    await replaceFile(join(folder, path), await readFile(source));
  }
  await copyScreenshots(night.trials, settings.runsFolder, join(folder, 'trials'));

  const files = Object.fromEntries(trials.map((each) => [each.trial.id, each.files]));
  await replaceFile(
    join(folder, SHARD_FILE),
    formatShard({ version: 1, index, count, repetitions: settings.repetitions, conditions, night, files }),
  );
  await redactShard(folder, context.agent.secrets);

  const scored = night.trials.filter(({ outcome }) => outcome === 'completed');
  const usableTrials = scored.filter(({ isEmpty }) => !isEmpty).length;
  return {
    date: night.date,
    index,
    count,
    folder,
    trials: trials.length,
    scored: scored.length,
    usableTrials,
    spent,
  };
}
