import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const SOURCE = /(?<!\.d)\.[cm]?tsx?$/;
const EMITTED = /\.(?:[cm]?jsx?|d\.[cm]?ts)$/;
const MAP_COMMENT = /^\/\/# sourceMappingURL=/m;

/** Committed build output that the compiler does not read, and from which an agent could read the original. */
export function findBuildOutput(
  folder: string,
  files: readonly string[],
  compiled: readonly string[],
): string[] {
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  const names = new Set(
    compiled.filter((path) => SOURCE.test(path)).map((path) => basename(path).replace(SOURCE, '')),
  );
  const emitted = files.filter(
    (path) => EMITTED.test(path) && names.has(basename(path).replace(EMITTED, '')),
  );
  // A name alone proves nothing: `scripts/index.js` is seldom built from `src/index.ts`.
  return [...new Set(emitted.map((path) => path.replace(EMITTED, '')))]
    .map((stem) => emitted.filter((path) => path.replace(EMITTED, '') === stem))
    .filter((group) => !group.some((path) => compiled.includes(path)))
    .filter(
      (group) =>
        (group.some(isDeclarations) && !group.every(isDeclarations)) ||
        group.some((path) => MAP_COMMENT.test(read(path))),
    )
    .flat();
}

function isDeclarations(path: string): boolean {
  return path.endsWith('ts');
}
