import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { check, sharedKeys } from './config-parts.ts';
import { findConfig, hasConfig } from './find-config.ts';
import { readDataFile } from './read-data-file.ts';

const workFolder = z.object({ workFolder: sharedKeys.workFolder });

/** Reads only that key, and no config at all where `tune` or `bench` has worked without one, or may yet. */
export async function findRunsFolder(
  path: string | undefined,
  { mayComeLater = false } = {},
): Promise<string> {
  const usual = workFolder.parse({}).workFolder;
  if (path === undefined && !hasConfig() && (mayComeLater || existsSync(usual))) {
    return resolve(usual, 'runs');
  }
  const file = findConfig(path, 'run "vibegate init"');
  const config = check(workFolder, await readDataFile(file), `${file} is not a valid config`);
  return resolve(dirname(file), config.workFolder, 'runs');
}
