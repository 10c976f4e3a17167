import { posix } from 'node:path';
import type { Files } from './astryx/json-reader.ts';
import {
  CONFIG_FILE,
  ITERATION_FILE,
  iterationFolderOf,
  readAstryxNight,
  type AstryxNight,
} from './astryx/night.ts';
import { NIGHT_FILE, parseNight } from './night-files.ts';
import type { StoredNight } from './night.ts';

export type FoundNight = {
  /** The folder or branch that it was read from. */
  readonly source: string;
  readonly date: string | null;
} & (
  | { readonly format: 'vibegate'; readonly night: StoredNight }
  | {
      readonly format: 'astryx';
      readonly night: AstryxNight;
      /** The night's own files, by their path on a results branch. */
      readonly files: Files;
    }
);

export const ASTRYX_RESULTS = 'internal/vibe-tests/results';

/** Whether a path on a results branch, Vibegate's or Astryx's, is needed to read the night. */
export function isNightFile(path: string): boolean {
  if (!path.startsWith(`${ASTRYX_RESULTS}/`)) return path === NIGHT_FILE;
  const inner = path.slice(ASTRYX_RESULTS.length + 1);
  return inner === CONFIG_FILE || (ITERATION_FILE.test(inner) && /^[^/]+$/.test(iterationFolderOf(inner)));
}

/** The nights among the files of a folder or branch: one night, one iteration of one, or a folder of nights. */
export function findNights(files: Files, source: string): FoundNight[] {
  const paths = Object.keys(files);
  const homesOf = (name: string): string[] =>
    paths.filter((path) => posix.basename(path) === name).map(posix.dirname);
  const own = homesOf(NIGHT_FILE);
  const astryx = new Set([
    ...homesOf(CONFIG_FILE),
    ...paths
      .filter(
        (path) => ITERATION_FILE.test(path) && ![CONFIG_FILE, NIGHT_FILE].includes(posix.basename(path)),
      )
      .map((path) => posix.dirname(iterationFolderOf(path))),
  ]);
  const placeOf = (folder: string): string =>
    folder === '.' || folder === ASTRYX_RESULTS ? source : `${source}/${folder}`;

  return [
    ...own.map((folder): FoundNight => {
      const text = files[posix.join(folder, NIGHT_FILE)] ?? '';
      const night = parseNight(text, `${NIGHT_FILE} in ${placeOf(folder)}`);
      return {
        format: 'vibegate',
        source: placeOf(folder),
        date: night.date,
        night,
      };
    }),
    ...[...astryx].toSorted().map((folder): FoundNight => {
      const inner = filesOfNight(files, folder);
      const night = readAstryxNight(inner);
      const isOneIteration = Object.keys(inner).some(
        (path) => path !== CONFIG_FILE && iterationFolderOf(path) === '',
      );
      const home = isOneIteration ? `${ASTRYX_RESULTS}/iteration` : ASTRYX_RESULTS;
      return {
        format: 'astryx',
        source: placeOf(folder),
        // A night is named after the day that its issue has, which a late run's timestamps may not.
        date: /nightly-(\d{4}-\d{2}-\d{2})(?!.*nightly-\d)/.exec(placeOf(folder))?.[1] ?? night.date,
        night,
        files: Object.fromEntries(Object.entries(inner).map(([path, text]) => [`${home}/${path}`, text])),
      };
    }),
  ];
}

function filesOfNight(files: Files, folder: string): Files {
  const prefix = folder === '.' ? '' : `${folder}/`;
  const inner = Object.entries(files)
    .filter(([path]) => path.startsWith(prefix))
    .map(([path, text]) => [path.slice(prefix.length), text] as const);
  return Object.fromEntries(
    inner.filter(
      ([path]) =>
        path === CONFIG_FILE || (ITERATION_FILE.test(path) && !iterationFolderOf(path).includes('/')),
    ),
  );
}
