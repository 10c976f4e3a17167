import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { ROOT } from './folders.ts';

export const ASTRYX_EXAMPLE = join(ROOT, 'examples/astryx');
export const SHARED_DATA = join(ROOT, '../shared/data');
export const ASTRYX_NODE = process.env['ASTRYX_NODE'] ?? process.execPath;

const PARTS = {
  astryx: {
    name: 'Astryx (run examples/astryx/setup.sh)',
    isPresent: () => existsSync(join(ASTRYX_EXAMPLE, '.vibegate/repository')),
  },
  astryxNode: {
    name: 'Node 22.13 or later (run on it, or set ASTRYX_NODE to its path)',
    isPresent() {
      const [major, minor] = execaSync(ASTRYX_NODE, ['-p', 'process.versions.node'])
        .stdout.split('.')
        .map(Number);
      return major * 1000 + minor >= 22_013;
    },
  },
  sharedData: { name: 'the test data in ../shared/data', isPresent: () => existsSync(SHARED_DATA) },
};

/** A missing part is a named skip, and under CI a failure. */
export function requireParts(skip: (note: string) => never, ...parts: (keyof typeof PARTS)[]) {
  const missing = parts.filter((part) => !PARTS[part].isPresent()).map((part) => PARTS[part].name);
  if (missing.length === 0) return;
  const note = `Needs ${missing.join(' and ')}`;
  if (process.env['CI'] === 'true') throw new Error(note);
  skip(note);
}
