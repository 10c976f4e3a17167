import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { TrialWithFiles } from '@vibegate/results';
import { readTrial } from '@vibegate/results/internal';
import { z } from 'zod';
import { trialRecords } from './trial-records.ts';

/** What an agent finished, before it is graded. */
export interface Answer extends TrialWithFiles {
  readonly assets: Readonly<Record<string, string>>;
}

/** The answer that a run left as its result when the browser stopped, so that a rerun need not pay for another. */
export interface KeptWork {
  readonly answer: Answer;
  /** A run's next attempt starts with an empty folder. This puts the transcript and look-ups back. */
  restoreRecords(folder: string): void;
}

const withAssets = z.object({ assets: z.record(z.string(), z.string()) });

export function readKeptWork(stored: unknown, runsFolder: string): KeptWork | undefined {
  const result = readTrial(stored);
  const assets = withAssets.safeParse(stored).data?.assets;
  if (!result || !assets) return undefined;
  const records = Object.values(trialRecords(runsFolder, [result])).map(
    (path) => [basename(path), readFileSync(path)] as const,
  );
  return {
    answer: { ...result, assets },
    restoreRecords(folder) {
      for (const [name, content] of records) writeFileSync(join(folder, name), content);
    },
  };
}
