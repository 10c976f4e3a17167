import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { z } from 'zod';
import { findPackage } from '@vibegate/runs/internal';
import { readUntrustedFile } from './read-untrusted-file.ts';

export interface Program {
  /** Its real path. */
  readonly path: string;
  /** What a sandbox must show for it to start. */
  readonly readable: readonly string[];
}

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^./][^/]*(?=\/)/;
const SHIM_TARGET = /"\$basedir\w*(?:"\/'|\/)([^"']+)["']\s+"\$@"/;
const names = z.record(z.string(), z.unknown()).optional();
const manifest = z.object({ dependencies: names, optionalDependencies: names });

export function findProgram(name: string, searchPath: string): Program | undefined {
  const found = findOnPath(name, searchPath);
  if (found === undefined) return undefined;
  const path = realpathSync(followShim(realpathSync(found)));
  return { path, readable: neededPaths(path) };
}

/** Looks only in absolute folders, since a relative one would mean the workspace later. */
export function findOnPath(name: string, searchPath: string): string | undefined {
  return searchPath
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, name))
    .find(isExecutable);
}

/** What a sandbox must show for a file to start by this path, which may be a link or a package manager's script. */
export function pathsToStart(file: string): string[] {
  const program = followShim(realpathSync(file));
  return [...new Set([file, program, ...neededPaths(realpathSync(program))])];
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Where npm links to a package's program, pnpm writes a shell script. */
function followShim(path: string): string {
  const target = SHIM_TARGET.exec(scriptStart(path) ?? '')?.[1];
  if (target === undefined) return path;
  const program = resolve(dirname(path), target);
  return isExecutable(program) ? program : path;
}

function neededPaths(path: string): string[] {
  const packageFolder = PACKAGE_FOLDER.exec(path)?.[0];
  if (packageFolder !== undefined) return [...withDependencies(packageFolder, new Set())];
  // Cursor's installer unpacks a script and its runtime into a folder for each version.
  const isUnpacked = basename(dirname(dirname(path))) === 'versions';
  return [isUnpacked ? dirname(path) : path];
}

function withDependencies(folder: string, paths: Set<string>): Set<string> {
  const real = realpathSync(folder);
  const isKnown = paths.has(real);
  // Under pnpm, a package reaches its dependency through a link, so both ends must show.
  paths.add(folder).add(real);
  const file = join(real, 'package.json');
  if (isKnown || !existsSync(file)) return paths;
  const { dependencies, optionalDependencies } = manifest.parse(JSON.parse(readFileSync(file, 'utf8')));
  for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
    const installed = findPackage(name, real);
    if (installed !== undefined) withDependencies(installed, paths);
  }
  return paths;
}

/** Reads only the start, since these programs run to hundreds of megabytes. */
function scriptStart(path: string): string | undefined {
  const start = readUntrustedFile(path, 16_384)?.toString();
  return start?.startsWith('#!') ? start : undefined;
}
