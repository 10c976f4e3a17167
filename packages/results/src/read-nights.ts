import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { CONFIG_FILE } from './astryx/night.ts';
import { ASTRYX_RESULTS, findNights, type FoundNight } from './find-nights.ts';
import { NIGHT_FILE } from './night-files.ts';
import { measureStored, readStoredText } from './read-stored-text.ts';

const MARKERS = `{${NIGHT_FILE},${CONFIG_FILE},manifest.json,build-errors.json,universal.json}`;
const PATTERNS = [`**/${MARKERS}`, '**/results/*.{tsx,json}', '**/tasks/*.json'];
// These hold what agents wrote, which may have any name.
const IGNORED = ['**/node_modules/**', '**/projects/**', '**/trials/**'];
export const MOST_MEGABYTES = 512;

/** Reads the nights in a folder, Vibegate's own or Astryx's. It changes nothing, and throws when there is none. */
export function readNights(folder: string): FoundNight[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(
      `Expected a folder of results, but ${folder} ${existsSync(folder) ? 'is a file' : 'does not exist'}.`,
    );
  }
  const root = existsSync(join(folder, ASTRYX_RESULTS)) ? join(folder, ASTRYX_RESULTS) : folder;
  const paths = globSync(PATTERNS, { cwd: root, ignore: IGNORED, deep: 7 }).toSorted();
  assertFit(
    paths.map((path) => join(root, path)),
    folder,
  );
  const files = Object.fromEntries(paths.map((path) => [path, readStoredText(join(root, path))]));
  const nights = findNights(files, folder.replace(/(?<=.)\/+$/, ''));
  if (nights.length > 0) return nights;
  throw new Error(
    `There is no night in ${folder}. Expected ${NIGHT_FILE}, or Astryx's ${CONFIG_FILE} or iteration folders.`,
  );
}

function assertFit(files: readonly string[], folder: string): void {
  const total = files.reduce((sum, file) => sum + measureStored(file), 0);
  if (total <= MOST_MEGABYTES * 1e6) return;
  throw new Error(
    `The nights in ${folder} are over the limit of ${MOST_MEGABYTES} MB in all. Name a folder with fewer.`,
  );
}
