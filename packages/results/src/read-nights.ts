import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { globSync } from 'tinyglobby';
import { CONFIG_FILE } from './astryx/night.ts';
import { ASTRYX_RESULTS, findNights, type FoundNight } from './find-nights.ts';
import { NIGHT_FILE } from './night-files.ts';

const MARKERS = `{${NIGHT_FILE},${CONFIG_FILE},manifest.json,build-errors.json,universal.json}`;
const PATTERNS = [`**/${MARKERS}`, '**/results/*.{tsx,json}', '**/tasks/*.json'];
// These hold what agents wrote, which may have any name.
const IGNORED = ['**/node_modules/**', '**/projects/**', '**/trials/**'];
const MOST_MEGABYTES = { file: 256, folder: 512 };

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
  const files = Object.fromEntries(paths.map((path) => [path, readText(join(root, path))]));
  const nights = findNights(files, folder.replace(/(?<=.)\/+$/, ''));
  if (nights.length > 0) return nights;
  throw new Error(
    `There is no night in ${folder}. Expected ${NIGHT_FILE}, or Astryx's ${CONFIG_FILE} or iteration folders.`,
  );
}

function assertFit(files: readonly string[], folder: string): void {
  let total = 0;
  for (const file of files) {
    const { size } = statSync(file);
    if (size > MOST_MEGABYTES.file * 1e6) {
      throw new Error(`${file} could not be read: it is over the limit of ${MOST_MEGABYTES.file} MB.`);
    }
    total += size;
  }
  if (total <= MOST_MEGABYTES.folder * 1e6) return;
  throw new Error(
    `The nights in ${folder} are over the limit of ${MOST_MEGABYTES.folder} MB in all. Name a folder with fewer.`,
  );
}

function readText(file: string): string {
  // A link may lead to a pipe or a device, which has no end.
  if (!statSync(file).isFile()) throw new Error(`${file} could not be read: it is a pipe or device.`);
  const bytes = readFileSync(file);
  // Our own signatures would change. In Astryx's files a stray byte is in a prompt or a string, and must not cost the night.
  if (basename(file) === NIGHT_FILE && !getBOMEncoding(bytes) && !isUtf8(bytes)) {
    throw new Error(`${file} could not be read: it is neither UTF-8 nor UTF-16. Save it as UTF-8.`);
  }
  return legacyHookDecode(bytes);
}
