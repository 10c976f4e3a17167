import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Checkout } from '@vibegate/github-io';
import type { SandboxSettings } from '@vibegate/runs';
import { findPackage, isWithin } from '@vibegate/runs/internal';
import { z } from 'zod';
import { listPackages } from './install.ts';
import type { RunnerSettings } from './settings.ts';

type Confined = Pick<RunnerSettings, 'sandbox' | 'library' | 'runsFolder'>;

type Overlay = { readonly path: string; readonly from: string };

const names = z.record(z.string(), z.unknown()).optional();
const manifest = z.object({ dependencies: names, optionalDependencies: names, peerDependencies: names });

/** What every agent of a night is kept from. The repository may lie in a system folder, as it does in many containers. */
export function baseSandbox({ sandbox, library, runsFolder }: Confined): SandboxSettings {
  // A workspace links to the library's folder, also among the packages of a target that is not given the library.
  const source = resolve(library.repository, library.directory);
  const hidden = [library.repository, runsFolder, ...(sandbox?.readable?.includes(source) ? [] : [source])];
  return { mode: 'auto', ...sandbox, hidden: [...new Set([...(sandbox?.hidden ?? []), ...hidden])] };
}

/** For work in a checkout, whose git data may lie elsewhere. */
export function checkoutSandbox(settings: Confined, { gitFolder }: Checkout): SandboxSettings {
  const base = baseSandbox(settings);
  return { ...base, readable: [...(base.readable ?? []), gitFolder] };
}

/** Adds what a builder needs: the project's packages, and wherever their links lead, but never the library's source. */
export function builderSandbox(
  base: SandboxSettings,
  { project, installed, library }: { project: string; installed: string | null; library: string | null },
): SandboxSettings {
  const modules = join(project, 'node_modules');
  const packed = library === null ? null : join(modules, library);
  const ownModules = packed && join(packed, 'node_modules');
  const linked = [modules, ...(ownModules && existsSync(ownModules) ? [ownModules] : [])]
    .flatMap((folder) => listPackages(folder).map((name) => realpathSync(join(folder, name))))
    .filter((path) => !isWithin(path, modules));
  const imported = workspaceImports(linked, library);
  const others = imported.filter(({ name }) => name !== library).map(({ path }) => path);
  // Installed packages that import the library, as a docs command may, get the copy under test too.
  const replaced = [
    ...(installed && library && existsSync(join(installed, library)) ? [join(installed, library)] : []),
    ...imported.filter(({ name }) => name === library).map(({ path }) => path),
  ];
  const sources = replaced.map((path) => realpathSync(path)).filter(isWorkspacePackage);

  // A workspace can link to its own root, and a package that holds something hidden would show it.
  const hidden = (base.hidden ?? []).map((path) => (existsSync(path) ? realpathSync(path) : path));
  const kept = [...hidden, ...sources];
  const mayShow = (real: string): boolean => !kept.some((path) => isWithin(path, real));
  const stores = new Set([
    ...[...linked, ...others.map((path) => realpathSync(path))].map(storeOf),
    ...(installed === null ? [] : [installed, storeOf(realpathSync(installed))]),
  ]);
  // A sandbox follows the links on the way to a path, so those by which a package is found are named too.
  const shown = [...stores, ...others].filter((path) => mayShow(realpathSync(path)));
  const occupied = [...hidden, ...shown.map((path) => realpathSync(path))];
  const overlays = packed === null ? [] : replaced.flatMap((path) => overlay(path, packed, occupied));
  return { ...base, readable: [...(base.readable ?? []), modules, ...shown, ...overlays] };
}

/** Where a workspace's own packages find their dependencies, and those theirs. With pnpm, no store holds them all. */
function workspaceImports(
  packages: readonly string[],
  library: string | null,
): { name: string; path: string }[] {
  const folders = new Set(packages.filter(isWorkspacePackage));
  const imports = [];
  for (const folder of folders) {
    for (const name of readDependencies(folder)) {
      const path = findPackage(name, folder);
      if (path === undefined) continue;
      imports.push({ name, path });
      if (name !== library && isWorkspacePackage(realpathSync(path))) folders.add(realpathSync(path));
    }
  }
  return imports;
}

function readDependencies(folder: string): string[] {
  try {
    const lists = manifest.parse(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8').trimStart()));
    return Object.values(lists).flatMap((list) => Object.keys(list));
  } catch {
    return [];
  }
}

/** Nothing can be mounted inside a read-only copy, so a library that surrounds other things is shown piece by piece. */
function overlay(path: string, from: string, occupied: readonly string[]): Overlay[] {
  const real = existsSync(path) ? realpathSync(path) : null;
  if (real === null || !occupied.some((other) => isWithin(other, real))) return [{ path, from }];
  return readdirSync(from, { withFileTypes: true })
    .filter(({ name }) => !occupied.includes(join(real, name)))
    .flatMap((entry) => {
      const [inner, source] = [join(path, entry.name), join(from, entry.name)];
      return entry.isDirectory() ? overlay(inner, source, occupied) : { path: inner, from: source };
    });
}

/** The real folders of the installed packages that decide what compiles, other than Vibegate's own copies. */
export function linkedTypes(project: string, library: string | null): string[] {
  const modules = join(project, 'node_modules');
  const types = join(modules, '@types');
  return [
    ...(library === null ? [] : [join(modules, library)]),
    ...(existsSync(types) ? readdirSync(types).map((name) => join(types, name)) : []),
  ]
    .map((path) => realpathSync(path))
    .filter((path) => !isWithin(path, modules));
}

/** A package finds its own dependencies anywhere in the outermost `node_modules` around it. */
function storeOf(path: string): string {
  const parts = path.split(sep);
  const outermost = parts.indexOf('node_modules');
  return outermost === -1 ? path : parts.slice(0, outermost + 1).join(sep);
}

function isWorkspacePackage(realPath: string): boolean {
  return !realPath.split(sep).includes('node_modules');
}
