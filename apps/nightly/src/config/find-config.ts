import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const CONFIG_NAMES = ['vibegate.config.ts', 'vibegate.config.json'];

/** The file that `--config` names, or else the one in this folder. `advice` says what to do when there is none. */
export function findConfig(path: string | undefined, advice: string): string {
  if (path !== undefined) return resolve(path);
  const folder = process.cwd();
  const [file, second] = CONFIG_NAMES.map((name) => join(folder, name)).filter((each) => existsSync(each));
  if (file === undefined) {
    throw new Error(
      `There is no ${CONFIG_NAMES.join(' or ')} in ${folder}. Name one with --config, or ${advice}.`,
    );
  }
  if (second !== undefined) {
    throw new Error(`${folder} has both ${CONFIG_NAMES.join(' and ')}. Remove one, or choose with --config.`);
  }
  return file;
}

export function hasConfig(): boolean {
  return CONFIG_NAMES.some((name) => existsSync(name));
}
