import { existsSync, readdirSync, statSync } from 'node:fs';
import { summarizeNight } from '@vibegate/results';
import { readResultsBranch, readResultsFolder, regradeNight } from '@vibegate/runner';
import { writeResultsFolder } from '@vibegate/runner/internal';
import { titled } from '../cli/format-text.ts';
import type { LoadedConfig } from '../config/load-config.ts';
import { openForge } from '../forge/open-forge.ts';
import { today } from '../config/today.ts';
import type { Output } from '../cli/output.ts';
import { formatScores } from './format-results.ts';

export interface RegradeOptions {
  readonly date?: string;
  readonly results?: string;
  readonly ref?: string;
  readonly out?: string;
}

export async function regradeCommand(
  config: LoadedConfig,
  options: RegradeOptions,
  output: Output,
): Promise<void> {
  const { date, results, out } = options;
  if (out !== undefined && existsSync(out) && (!statSync(out).isDirectory() || readdirSync(out).length > 0)) {
    throw new Error(`${out} is in use. Give --out a new or empty folder.`);
  }
  const files =
    results === undefined
      ? await readResultsBranch(await openForge(config), date ?? today(config.timeZone))
      : await readResultsFolder(results);
  const { before, after, trials, changed } = await regradeNight(files, config.settings, options);
  if (out !== undefined) writeResultsFolder(out, after, trials);

  const [stored, summary] = [summarizeNight(before), summarizeNight(after)];
  const lines = changed.map(
    ({ trial, target, prompt, added, removed }) =>
      `${trial}  ${target}/${prompt}: ${[...added.map((each) => `+${each}`), ...removed.map((each) => `-${each}`)].join(', ')}`,
  );
  const text = [
    formatScores(stored, 'as stored'),
    formatScores(summary, `graded again at ${after.commit.slice(0, 12)}`),
    titled('Findings that changed', lines).join('\n') || 'No finding changed.',
    after.browser !== undefined && 'No page was opened again: what the browser found on the night is kept.',
    out !== undefined && `The night as graded now is in ${out}.`,
  ];
  output.result({ ...summary, commit: after.commit, stored, changed }, text.filter(Boolean).join('\n\n'));
}
