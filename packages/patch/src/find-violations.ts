import type { FileChange } from '@vibegate/github-io/internal';
import picomatch from 'picomatch';

const MATCHING = { dot: true, nocase: true };
const isDocFile = picomatch(['**/*.doc.{mjs,js,ts}', '**/*.{md,mdx,markdown}'], MATCHING);
const isSourceOrTypes = picomatch(
  ['**/{src,lib,dist}/**', '**/*.{tsx,jsx,vue,svelte}', '**/*.d.{ts,mts,cts}', '**/tsconfig*.json'],
  MATCHING,
);
const PLAIN_MODES = new Set(['000000', '100644', '100755']);

/** In a fix to docs, source and types are refused whatever `allowedPaths` says: changing them would change the test itself. */
export function findViolations(
  changes: readonly FileChange[],
  allowedPaths: readonly string[],
  allowsSource = false,
): string[] {
  if (changes.length === 0) return ['nothing was changed'];
  const globs = (isExclusion: boolean): string[] =>
    allowedPaths.filter((glob) => glob.startsWith('!') === isExclusion).map((glob) => glob.replace(/^!/, ''));
  const isAllowed = picomatch(globs(false), { dot: true, ignore: globs(true) });

  return changes.flatMap(({ path, oldMode, newMode }) => {
    if (!PLAIN_MODES.has(oldMode) || !PLAIN_MODES.has(newMode)) return [`${path} is a link or a submodule`];
    if (!allowsSource && isSourceOrTypes(path) && !isDocFile(path)) {
      return [`${path} is source or types, which a fix may never change`];
    }
    return isAllowed(path) ? [] : [`${path} is outside allowedPaths`];
  });
}
