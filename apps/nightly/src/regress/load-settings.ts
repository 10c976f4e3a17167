import { dirname } from 'node:path';
import type { RegressSettings } from '@vibegate/regress';
import { z } from 'zod';
import { findConfig } from '../find-config.ts';
import { readDataFile } from '../read-data-file.ts';
import { regressSchema } from './config.ts';

const EXAMPLE = '{ "regress": { "command": "vitest run --reporter=json --outputFile={report}" } }';

/** Reads only the `regress` key, so a repository that runs no nights needs none of their settings. */
export async function loadSettings(path: string | undefined): Promise<RegressSettings> {
  const file = findConfig(path, `write one such as ${EXAMPLE}`);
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
