import { dirname } from 'node:path';
import type { RegressSettings } from '@vibegate/regress';
import { z } from 'zod';
import { check } from '../config/config-parts.ts';
import { findConfig } from '../config/find-config.ts';
import { readDataFile } from '../config/read-data-file.ts';
import { findClosest } from '../cli/suggest.ts';
import { regressSchema } from './config.ts';

const EXAMPLE = '{ "regress": { "command": "vitest run --reporter=json --outputFile={report}" } }';

/** Reads only the `regress` key, so a repository that runs no nights needs none of their settings. */
export async function loadSettings(path: string | undefined): Promise<RegressSettings> {
  const file = findConfig(path, `write one such as ${EXAMPLE}`);
  const config = await readDataFile(file);
  if (typeof config !== 'object' || config === null || !('regress' in config)) {
    const typed = findClosest('regress', Object.keys(config ?? {}));
    const hint = typed === undefined ? '' : ` Did you mean "regress" by "${typed}"?`;
    throw new Error(`${file} has no "regress" key.${hint} The least it needs is ${EXAMPLE}.`);
  }
  const { regress } = check(z.object({ regress: regressSchema }), config, `${file} is not a valid config`);
  const { timeoutMinutes, ...settings } = regress;
  return {
    ...settings,
    root: dirname(file),
    timeoutMs: timeoutMinutes && Math.ceil(timeoutMinutes * 60_000),
  };
}
