import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('reports/', import.meta.url);

/** Reports that real runners wrote for a project in /project, less the runners' own stack frames. */
export const SAMPLE_NAMES = readdirSync(FOLDER).map((file) => file.replace(/\.txt$/, ''));

export function sample(name: string) {
  return readFileSync(new URL(`${name}.txt`, FOLDER), 'utf8');
}
