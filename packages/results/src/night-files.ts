import { z } from 'zod';
import { FORMAT_VERSION, storedNight, type StoredNight, type TrialWithFiles } from './night.ts';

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

/** `source` says where the text came from, for error messages. */
export function parseNight(text: string, source: string): StoredNight {
  let stored: unknown;
  try {
    stored = JSON.parse(text.trimStart());
  } catch (error) {
    throw new Error(`${source} is not valid JSON: ${String(error)}`, { cause: error });
  }
  const version = z.object({ version: z.number() }).safeParse(stored).data?.version ?? 0;
  if (version > FORMAT_VERSION) {
    throw new Error(
      `${source} has format version ${version}, and this Vibegate reads up to ${FORMAT_VERSION}. Upgrade Vibegate.`,
    );
  }
  const result = storedNight.safeParse(stored);
  if (!result.success) throw new Error(`${source} is not a stored night:\n${z.prettifyError(result.error)}`);
  return result.data;
}

function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
