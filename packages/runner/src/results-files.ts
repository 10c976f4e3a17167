import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Forge } from '@vibegate/github-io';
import { NIGHT_FILE, resultsBranch, type StoredNight, type TrialWithFiles } from '@vibegate/results';
import { nightFiles } from '@vibegate/results/internal';
import { readTree } from '@vibegate/runs/internal';

/** What a results branch holds, or a copy of one. */
export interface ResultsFiles {
  /** Text by path. */
  readonly files: Readonly<Record<string, string>>;
  /** Where they are from, for messages. */
  readonly source: string;
}

/** The night and its code, without the transcripts. */
export async function readResultsBranch(forge: Forge, date: string): Promise<ResultsFiles> {
  const branch = resultsBranch(date);
  const isNeeded = (path: string): boolean => path === NIGHT_FILE || /^trials\/[^/]+\/files\//.test(path);
  return { source: `the branch ${branch}`, files: (await forge.readBranchFiles?.(branch, isNeeded)) ?? {} };
}

/** A folder with no night in it is not read, since it may be any folder, of any size. */
export async function readResultsFolder(folder: string): Promise<ResultsFiles> {
  const tree = existsSync(join(folder, NIGHT_FILE)) ? await readTree(folder) : [];
  return {
    source: folder,
    files: Object.fromEntries([...tree].map(([path, content]) => [path, content.toString()])),
  };
}

export function writeResultsFolder(
  folder: string,
  night: StoredNight,
  trials: readonly TrialWithFiles[],
): void {
  for (const [path, text] of Object.entries(nightFiles(night, trials))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
