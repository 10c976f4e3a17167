import { z } from 'zod';
import { FORMAT_VERSION, storedNight, storedTrial, type StoredNight, type TrialWithFiles } from './night.ts';
import { parseStored, toJson } from './parse-stored.ts';

export const NIGHT_FILE = 'night.json';

/** The files of a results branch, by path. */
export function nightFiles(night: StoredNight, trials: readonly TrialWithFiles[]): Record<string, string> {
  return { [NIGHT_FILE]: toJson(storedNight.parse(night)), ...trialFiles(trials) };
}

/** A folder for each trial, so that any trial id that Vibegate cites can be looked up on the branch. */
export function trialFiles(trials: readonly TrialWithFiles[]): Record<string, string> {
  return Object.fromEntries(
    trials.flatMap(({ trial, files }) => [
      [`trials/${trial.id}/trial.json`, toJson({ version: FORMAT_VERSION, ...trial })],
      ...Object.entries(files).map(([path, text]) => [`trials/${trial.id}/files/${path}`, text]),
    ]),
  );
}

const trialWithFiles = z.object({ trial: storedTrial, files: z.record(z.string(), z.string()) });

/** Undefined unless the value is a trial with its files. */
export function readTrial(stored: unknown): TrialWithFiles | undefined {
  return trialWithFiles.safeParse(stored).data;
}

/** `source` says where the text came from, for error messages. */
export function parseNight(text: string, source: string): StoredNight {
  return parseStored(storedNight, text, source, 'a stored night');
}
