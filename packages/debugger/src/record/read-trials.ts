import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { NightRecord, TrialRecord } from '@vibegate/report';
import type { StoredTrial } from '@vibegate/results';
import { readTrial } from '@vibegate/results/internal';
import { refuseNewer } from '@vibegate/runs/internal';
import { groupBy } from '../failures.ts';
import { parseJson, type Results } from './read-results.ts';

// An id comes from the branch, and names a folder on this machine.
const SAFE_ID = /^\w[\w.-]{0,199}$/;
const REDACTED = '[redacted]';
const SIZES = ['desktop', 'phone'] as const;

/** The Runner's trials in their stored order, then the gate's. */
export function readTrials(
  { files, night }: Pick<Results, 'files' | 'night'>,
  runsFolder: string,
): Pick<NightRecord, 'trials' | 'notMeasured'> {
  const folders = groupBy(
    Object.keys(files).filter((path) => path.startsWith('trials/')),
    (path) => path.split('/')[1] ?? '',
  );
  const scored = new Map(night?.trials.map((trial) => [trial.id, trial]));
  const trials: TrialRecord[] = [];
  const notMeasured: string[] = [];
  for (const id of new Set([...scored.keys(), ...folders.keys()])) {
    const saved = parseJson(files[`trials/${id}/trial.json`]);
    refuseNewer(saved, `trials/${id}/trial.json on the results branch`);
    const stored = readTrial({ trial: saved, files: {} })?.trial;
    if (!SAFE_ID.test(id) || stored?.id !== id) {
      notMeasured.push(
        `The trial ${id} is damaged or missing on the results branch, so its code and transcript are not shown.`,
      );
      continue;
    }
    // One of the Runner's that is not in the night has no part in its scores.
    if (stored.phase === 'run' && !scored.has(id)) continue;
    const trial = scored.get(id) ?? stored;
    const prefix = `trials/${id}/files/`;
    const written = (folders.get(id) ?? []).filter((path) => path.startsWith(prefix));
    const screenshots = findScreenshots(runsFolder, trial);
    // A picture cannot be redacted, and would show what was taken out of the code.
    const mayShowSecret =
      Object.keys(screenshots).length > 0 && written.some((path) => files[path]?.includes(REDACTED));
    if (mayShowSecret) {
      notMeasured.push(`The trial ${id} had a secret in its code, so its screenshots are not shown.`);
    }
    trials.push({
      trial,
      files: Object.fromEntries(written.map((path) => [path.slice(prefix.length), files[path] ?? ''])),
      transcript: files[`trials/${id}/transcript.txt`] ?? null,
      screenshots: mayShowSecret ? {} : screenshots,
    });
  }
  return { trials, notMeasured };
}

/** The trial only tells which sizes were taken. No path of its own is used, and no link is followed. */
function findScreenshots(runsFolder: string, { id, rendering }: StoredTrial): TrialRecord['screenshots'] {
  const folder = join(runsFolder, id, 'screenshots');
  const taken = SIZES.filter((size) =>
    rendering?.screenshots.some((name) => name.replaceAll(/^.*\/|\.png$/g, '') === size),
  );
  if (taken.length === 0 || !is('isDirectory', join(runsFolder, id)) || !is('isDirectory', folder)) return {};
  return Object.fromEntries(
    taken
      .map((size) => [size, join(folder, `${size}.png`)] as const)
      .filter(([, file]) => is('isFile', file)),
  );
}

function is(kind: 'isFile' | 'isDirectory', path: string): boolean {
  try {
    return lstatSync(path)[kind]();
  } catch {
    return false;
  }
}
