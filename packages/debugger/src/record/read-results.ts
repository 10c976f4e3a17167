import type { Forge } from '@vibegate/github-io';
import { NIGHT_FILE, parseNight, type AstryxNight, type StoredNight } from '@vibegate/results';
import { findNights, isNightFile, readTrial, SPENDING_FILE } from '@vibegate/results/internal';
import { z } from 'zod';
import { describeGaps } from '../triage/attempts.ts';

export type BranchFiles = Readonly<Record<string, string>>;

/** A results branch, read once. It holds a night of Vibegate's or one of Astryx's. */
export interface Results {
  readonly files: BranchFiles;
  readonly night: StoredNight | null;
  readonly astryx: AstryxNight | null;
  readonly notMeasured: readonly string[];
}

const NEEDED = /^(?:reports\/|trials\/[^/]+\/(?:trial\.json$|transcript\.txt$|files\/))/;

/** From the first of the branches that holds a night. */
export async function readResults(
  forge: Forge,
  branches: readonly string[],
  date: string,
): Promise<Results | null> {
  for (const branch of branches) {
    const files = await readFiles(forge, branch);
    const text = files[NIGHT_FILE];
    if (text !== undefined) {
      return {
        files,
        astryx: null,
        ...parseWholeTrials(text, `${NIGHT_FILE} on the branch ${branch}`, date),
      };
    }
    const [found] = findNights(
      Object.fromEntries(Object.entries(files).filter(([path]) => isNightFile(path))),
      branch,
    );
    if (found?.format === 'astryx') {
      return { files, night: null, astryx: found.night, notMeasured: describeGaps(found.night) };
    }
  }
  return null;
}

async function readFiles(forge: Forge, branch: string): Promise<BranchFiles> {
  if (!forge.readBranchFiles) throw new Error('A report needs a forge that has readBranchFiles.');
  return forge.readBranchFiles(
    branch,
    (path) => isNightFile(path) || path === SPENDING_FILE || NEEDED.test(path),
  );
}

const withTrials = z.looseObject({ trials: z.array(z.unknown()) });
const withId = z.object({ id: z.string() });

function parseWholeTrials(
  text: string,
  source: string,
  date: string,
): Pick<Results, 'night' | 'notMeasured'> {
  const stored = withTrials.safeParse(parseJson(text)).data;
  const trials = stored?.trials ?? [];
  const damaged = new Set(trials.filter((trial) => !readTrial({ trial, files: {} })));
  const whole = { ...stored, trials: trials.filter((trial) => !damaged.has(trial)) };
  const night = parseNight(damaged.size > 0 ? JSON.stringify(whole) : text, source);
  if (night.date !== date) {
    throw new Error(`Expected ${source} to hold the night of ${date}, but it holds ${night.date}.`);
  }
  const notMeasured = [...damaged].map((trial) => {
    const name = withId.safeParse(trial).data?.id ?? `number ${trials.indexOf(trial) + 1}`;
    return `The trial ${name} is damaged in ${NIGHT_FILE}, so the scores and the coverage leave it out.`;
  });
  return { night, notMeasured };
}

/** Undefined for what is not JSON. */
export function parseJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text?.trimStart() ?? '');
  } catch {
    return undefined;
  }
}
