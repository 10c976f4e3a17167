import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseBench, parseTuning, type StoredBench, type Tuning } from '@vibegate/results';
import { readTextFile, refuseNewerFile } from '@vibegate/runs/internal';

export type Stored = { readonly tuning: Tuning } | { readonly bench: StoredBench };

const EXPECTED = "a tuning's tuning.json or a bench's NAME.ROUND.json";

/** The tuning or bench in a file, or the only one in a folder or its subfolders. */
export function findStored(path: string): { readonly file: string; readonly stored: Stored } {
  if (!existsSync(path)) {
    throw new Error(`Expected ${EXPECTED}, but ${path} does not exist. For a night, use --date.`);
  }
  const isFolder = statSync(path).isDirectory();
  const candidates = isFolder ? listCandidates(path) : [path];
  const [file, ...others] = candidates.filter((each) => kindOf(each));
  if (file === undefined) {
    // A later release need not have the keys by which these are known.
    for (const each of candidates) refuseNewerFile(each);
    throw new Error(
      `Expected ${EXPECTED}, but ${path} ${isFolder ? 'holds' : 'is'} neither. For a night, use --date.`,
    );
  }
  if (others.length > 0) {
    throw new Error([`${path} holds ${others.length + 1} results. Name one:`, file, ...others].join('\n  '));
  }
  const text = readTextFile(file, 'stored');
  const isTuning = kindOf(file) === 'tuning';
  return { file, stored: isTuning ? { tuning: parseTuning(text, file) } : { bench: parseBench(text, file) } };
}

function listCandidates(folder: string): string[] {
  return readdirSync(folder)
    .toSorted()
    .map((name) => (/\.json$/i.test(name) ? join(folder, name) : join(folder, name, 'tuning.json')))
    .filter((file) => existsSync(file) && statSync(file).isFile());
}

/** By a key that comes early, so that a damaged file is still known, and its parser says what is wrong. */
function kindOf(file: string): 'tuning' | 'bench' | undefined {
  const text = readTextFile(file, 'stored');
  if (/"evaluated":\s*(?:true|false)/.test(text)) return 'tuning';
  return /"round":\s*"/.test(text) ? 'bench' : undefined;
}
