import { join } from 'node:path';
import { createFilesMatcher, parseTsconfig } from 'get-tsconfig';
import { installedRanges, type Manifest } from './manifest.ts';
import { readText } from './read-text.ts';

/** The library's own tools that would see a new file at the repository's root. */
export interface RootChecks {
  /** The file whose compiler or linter would fail on a config in TypeScript, whatever the config said. */
  readonly refusesTypeScript: string | undefined;
  readonly linter: 'eslint' | 'xo' | undefined;
  readonly formatter: string | undefined;
}

export function findRootChecks(
  root: string,
  files: readonly string[],
  manifest: Manifest | undefined,
  configFile: string,
): RootChecks {
  const tools = Object.keys(manifest ? installedRanges(manifest) : {});
  const scripts = Object.values(manifest?.scripts ?? {}).join('\n');
  const compiler = files
    .filter((path) => /^[jt]sconfig[^/]*\.json$/.test(path) && !/base/.test(path))
    .find((path) => compiles(join(root, path), join(root, configFile)));
  // A linter that uses types cannot parse a file outside its tsconfig, and no comment turns that off.
  const typedLinter = files
    .filter((path) => /^(eslint\.config\.|\.eslintrc)[^/]*$/.test(path))
    .find((path) => /\bproject(Service)?["']?\s*:/.test(readText(root, path) ?? ''));
  const lintsRoot = /\beslint\b(?![^\n&]*\s(\.\/)?(src|lib|packages)\b)/.test(scripts);
  const hasEslint = tools.some((name) => /^(eslint|(ts-|neo|semi)?standard)$/.test(name));
  return {
    refusesTypeScript: compiler ?? (lintsRoot ? typedLinter : undefined),
    linter: tools.includes('xo') ? 'xo' : hasEslint ? 'eslint' : undefined,
    formatter: tools.find((name) => /^(prettier|@biomejs\/biome|dprint|oxfmt)$/.test(name)),
  };
}

function compiles(tsconfig: string, file: string): boolean {
  try {
    return createFilesMatcher({ path: tsconfig, config: parseTsconfig(tsconfig) })(file) !== undefined;
  } catch {
    // What it extends is not installed, so its own text must tell.
    return !/"(include|files)"/.test(readText('', tsconfig) ?? '');
  }
}
