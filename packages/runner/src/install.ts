import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { quoteForShell, type Tree } from '@vibegate/runs/internal';
import type { PackedLibrary } from './pack-library.ts';
import { ScriptError } from './run-script.ts';

/** Fills a project's `node_modules` with links to installed packages, and with a copy of the library under test. */
export function installPackages(
  project: string,
  installed: string | null,
  library: PackedLibrary | null,
): void {
  const modules = join(project, 'node_modules');
  mkdirSync(join(modules, '.bin'), { recursive: true });

  if (installed !== null) {
    for (const name of listPackages(installed)) {
      if (name !== library?.name) link(join(installed, name), join(modules, name));
    }
    const programs = join(installed, '.bin');
    for (const name of existsSync(programs) ? readdirSync(programs) : []) {
      writeLauncher(modules, name, join(programs, name));
    }
  }
  if (library === null) return;

  const libraryFolder = join(modules, library.name);
  writeTree(libraryFolder, library.files);
  for (const [name, path] of Object.entries(library.programs)) {
    if (existsSync(join(libraryFolder, path))) chmodSync(join(libraryFolder, path), 0o755);
    writeLauncher(modules, name, join(libraryFolder, path));
  }
  for (const name of library.dependencies) {
    // In a monorepo the root's packages may lack a dependency, or have another version of it.
    const own = installed !== null && library.ownModules !== null ? join(library.ownModules, name) : null;
    const place = join(libraryFolder, 'node_modules', name);
    if (own !== null && existsSync(own)) link(own, place);
    else if (!existsSync(join(modules, name))) link(findDependency(library, name), place);
  }
}

export function writeTree(folder: string, files: Tree): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function listPackages(modules: string): string[] {
  return readdirSync(modules)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) =>
      name.startsWith('@') ? readdirSync(join(modules, name)).map((inner) => `${name}/${inner}`) : name,
    )
    .filter((name) => existsSync(join(modules, name)));
}

/** Without a dependency's types, the props that rest on them would silently accept anything. */
function findDependency(library: PackedLibrary, name: string): string {
  const searched =
    createRequire(join(library.folder, 'package.json')).resolve.paths(`${name}/package.json`) ?? [];
  const found = searched.map((folder) => join(folder, name)).find((folder) => existsSync(folder));
  if (found) return found;
  throw new ScriptError(
    `${library.name} depends on ${name}, which is not installed. Install it in library.build, or in the target's nodeModules.`,
  );
}

function link(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(realpathSync(target), path);
}

/**
 * An outside agent's shell may have another Node than the one that the docs command was checked with, and a cache
 * that outlives the night, from which it could read the unfixed docs after a fix.
 */
function writeLauncher(modules: string, name: string, program: string): void {
  const script = [
    '#!/bin/sh',
    `export PATH=${quoteForShell(dirname(process.execPath))}:"$PATH"`,
    // In the sandbox the packages are read-only, and the trial's own home holds the cache.
    `[ -w ${quoteForShell(modules)} ] && export XDG_CACHE_HOME=${quoteForShell(join(modules, '.cache'))}`,
    `exec ${quoteForShell(program)} "$@"`,
  ];
  writeFileSync(join(modules, '.bin', name), `${script.join('\n')}\n`, { mode: 0o755 });
}
