import { readFile } from 'node:fs/promises';
import type { Forge } from '@vibegate/github-io';
import { NIGHT_FILE, parseNight } from '@vibegate/results';
import { nightFiles } from '@vibegate/results/internal';
import type { UnscoredNightError } from '@vibegate/runner';
import type { Results } from './read-results.ts';

/** The branch that the night would have had, redacted as the forge would have redacted it. */
export async function unpublishedResults(
  { redact = (text) => text }: Forge,
  { night, trials, records }: UnscoredNightError['measured'],
): Promise<Results> {
  const texts = nightFiles(night, trials);
  for (const [path, file] of Object.entries(records)) texts[path] = await readFile(file, 'utf8');
  const files = Object.fromEntries(Object.entries(texts).map(([path, text]) => [redact(path), redact(text)]));
  return {
    files,
    night: parseNight(files[NIGHT_FILE] ?? '', NIGHT_FILE),
    astryx: null,
    notMeasured: [
      'Too few trials were usable, so the night has no score, and was neither published nor debugged.',
    ],
  };
}
