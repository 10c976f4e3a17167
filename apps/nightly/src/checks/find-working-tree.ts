import { dirname, resolve } from 'node:path';
import type { WorkingTree } from '@vibegate/debugger';
import { check } from '../config/config-parts.ts';
import { configSchema } from '../config/config-schema.ts';
import { findConfig, hasConfig } from '../config/find-config.ts';
import { readDataFile } from '../config/read-data-file.ts';

/** The config's library, or the package in this folder where there is no config of a night. */
export async function findWorkingTree(path: string | undefined): Promise<WorkingTree> {
  if (path === undefined && !hasConfig()) return { repository: process.cwd() };
  const file = findConfig(path, 'leave it out');
  const folder = dirname(file);
  const input = await readDataFile(file);
  const hasNight = typeof input !== 'object' || input === null || 'targets' in input || 'library' in input;
  if (!hasNight) return { repository: folder };

  const { library, targets } = check(configSchema, input, `${file} is not a valid config`);
  const subjects = targets.filter(({ subject }) => subject);
  const target = subjects.find(({ docs }) => docs) ?? subjects[0];
  return {
    ...library,
    repository: resolve(folder, library.repository),
    target: target && { ...target, nodeModules: target.nodeModules && resolve(folder, target.nodeModules) },
  };
}
