import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { RegressSettings } from '@vibegate/regress';
import { z } from 'zod';
import { readDataFile } from '../read-data-file.ts';
import { regressSchema } from './config.ts';

const CONFIG_NAMES = ['vibegate.config.ts', 'vibegate.config.json'];
const EXAMPLE = '{ "regress": { "command": "vitest run --reporter=json --outputFile={report}" } }';

/** Reads only the `regress` key, so a repository that runs no nights needs none of their settings. */
export async function loadSettings(path: string | undefined): Promise<RegressSettings> {
  const file = path === undefined ? findConfig(process.cwd()) : resolve(path);
  const config = await readDataFile(file);
  if (typeof config !== 'object' || config === null || !('regress' in config)) {
    throw new Error(`${file} has no "regress" key. The least it needs is ${EXAMPLE}.`);
  }
  const { data, error } = z.object({ regress: regressSchema }).safeParse(config);
  if (!data) throw new Error(`${file} is not a valid config:\n${z.prettifyError(error)}`);
  const { timeoutMinutes, ...settings } = data.regress;
  return {
    ...settings,
    root: dirname(file),
    timeoutMs: timeoutMinutes && Math.ceil(timeoutMinutes * 60_000),
  };
}

function findConfig(folder: string): string {
  const [file, second] = CONFIG_NAMES.map((name) => join(folder, name)).filter((path) => existsSync(path));
  if (file === undefined) {
    throw new Error(
      `There is no ${CONFIG_NAMES.join(' or ')} in ${folder}. Name one with --config, or write one such as ${EXAMPLE}.`,
    );
  }
  if (second !== undefined) {
    throw new Error(`${folder} has both ${CONFIG_NAMES.join(' and ')}. Remove one, or choose with --config.`);
  }
  return file;
}
