import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NIGHT_FILE, nightFiles, resultsBranch, summarizeNight, type StoredTrial } from '@vibegate/results';
import { regradeNight } from '@vibegate/runner';
import { readTree } from '@vibegate/runs';
import { titled } from '../format-text.ts';
import type { LoadedConfig } from '../load-config.ts';
import { openForge } from '../open-forge.ts';
import { today } from '../today.ts';
import type { Output } from '../output.ts';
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
  const { out } = options;
  if (out !== undefined && existsSync(out) && (!statSync(out).isDirectory() || readdirSync(out).length > 0)) {
    throw new Error(`${out} is in use. Give --out a new or empty folder.`);
  }
  const { before, after, trials } = await regradeNight(
    await readStored(config, options),
    config.settings,
    options,
  );
  if (out !== undefined) {
    for (const [path, text] of Object.entries(nightFiles(after, trials))) {
      mkdirSync(dirname(join(out, path)), { recursive: true });
      writeFileSync(join(out, path), text);
    }
  }

  const changed = after.trials.flatMap((trial, index) => {
    const [was, is] = [signaturesOf(before.trials[index]), signaturesOf(trial)];
    const [added, removed] = [
      is.filter((each) => !was.includes(each)),
      was.filter((each) => !is.includes(each)),
    ];
    return added.length + removed.length === 0
      ? []
      : { trial: trial.id, target: trial.target, prompt: trial.prompt, added, removed };
  });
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

async function readStored(
  config: LoadedConfig,
  { results, date }: RegradeOptions,
): Promise<Parameters<typeof regradeNight>[0]> {
  if (results !== undefined) {
    const tree = existsSync(join(results, NIGHT_FILE)) ? await readTree(results) : [];
    return {
      source: results,
      files: Object.fromEntries([...tree].map(([path, content]) => [path, content.toString()])),
    };
  }
  const branch = resultsBranch(date ?? today(config.timeZone));
  const isNeeded = (path: string): boolean => path === NIGHT_FILE || /^trials\/[^/]+\/files\//.test(path);
  return {
    source: `the branch ${branch}`,
    files: (await (await openForge(config)).readBranchFiles?.(branch, isNeeded)) ?? {},
  };
}

function signaturesOf(trial: StoredTrial | undefined): string[] {
  return [...new Set(trial?.findings.map(({ signature }) => signature))];
}
