import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mergeShards, parseShard, SHARD_FILE, type FoundShard } from '@vibegate/results/internal';
import { readTextFile } from '@vibegate/runs/internal';
import type { NightContext } from './context.ts';
import { copyScreenshots } from './copy-screenshots.ts';
import { publishNight, type RunnerResult } from './publish-night.ts';
import type { RunnerSettings } from './settings.ts';
import { trialRecords } from './trial-records.ts';

// Downloaded artifacts add a folder or two around a shard's own.
const DEEPEST = 3;

/** Publishes the shards in these folders as the night that one machine would have run. Its date is theirs. */
export async function mergeNight(
  folders: readonly string[],
  settings: RunnerSettings,
  { forge, date }: Pick<NightContext, 'forge'> & { readonly date?: string },
): Promise<RunnerResult> {
  const shards = folders.flatMap(readShards);
  const { night, trials } = mergeShards(shards);
  if (date !== undefined && date !== night.date) {
    throw new Error(`Expected the shards of ${date}, but these are of ${night.date}.`);
  }
  if (night.library !== settings.library.package) {
    throw new Error(`Expected shards of ${settings.library.package}, but these are of ${night.library}.`);
  }
  const kept = shards
    .map(({ source, shard }) => ({ folder: join(dirname(source), 'trials'), own: shard.night.trials }))
    .filter(({ folder }) => lstatSync(folder, { throwIfNoEntry: false })?.isDirectory());
  const records = kept.flatMap(({ folder, own }) =>
    Object.entries(
      trialRecords(
        folder,
        own.map((trial) => ({ trial, files: {} })),
      ),
    ),
  );
  const advice = 'The transcripts are beside the shards. Run those shards again, then merge.';
  return publishNight(settings, { forge, date: night.date }, async () => {
    for (const { folder, own } of kept) await copyScreenshots(own, folder, settings.runsFolder);
    return { night, trials, records: Object.fromEntries(records), advice };
  });
}

function readShards(path: string): FoundShard[] {
  if (!existsSync(path)) throw new Error(`Expected a folder of shards, but ${path} does not exist.`);
  const files = statSync(path).isDirectory() ? findShardFiles(path, DEEPEST) : [path];
  if (files.length === 0) {
    throw new Error(`There is no ${SHARD_FILE} in ${path}. "vibegate run --shard I/N" writes one.`);
  }
  return files.map((source) => ({ source, shard: parseShard(readTextFile(source, 'stored'), source) }));
}

function findShardFiles(folder: string, depth: number): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  if (entries.some((entry) => entry.isFile() && entry.name === SHARD_FILE)) return [join(folder, SHARD_FILE)];
  return entries
    .filter((entry) => depth > 0 && entry.isDirectory())
    .flatMap(({ name }) => findShardFiles(join(folder, name), depth - 1))
    .toSorted();
}
