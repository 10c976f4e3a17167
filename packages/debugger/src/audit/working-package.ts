import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readPackageJson } from '@vibegate/runs/internal';
import { z } from 'zod';
import type { WorkingTree } from './audit-working-tree.ts';

export interface WorkingPackage {
  readonly name: string;
  readonly folder: string;
  readonly manifest: z.output<typeof manifestSchema>;
}

const manifestSchema = z.object({
  name: z.string().optional(),
  main: z.string().optional().catch(undefined),
  types: z.string().optional(),
  typings: z.string().optional(),
  exports: z.unknown().optional(),
  imports: z.unknown().optional(),
  workspaces: z.unknown().optional(),
  bin: z.union([z.string(), z.record(z.string(), z.string())]).optional(),
  scripts: z.record(z.string(), z.unknown()).optional(),
});

export function readWorkingPackage(tree: WorkingTree): WorkingPackage {
  const folder = join(tree.repository, tree.directory ?? '.');
  const file = join(folder, 'package.json');
  const advice =
    tree.package === undefined
      ? "Run this in the library's own folder, or name an installed one with --library."
      : 'Check library.package and library.directory in the config.';
  if (!existsSync(file)) throw new Error(`There is no package.json in ${folder}. ${advice}`);
  const manifest = readManifest(file);
  const { name } = manifest;
  if (name === undefined) throw new Error(`${file} has no "name". ${advice}`);
  if (name !== (tree.package ?? name)) {
    throw new Error(`Expected ${file} to be ${tree.package}, but it is ${name}. ${advice}`);
  }
  return { name, folder: realpathSync(folder), manifest };
}

/** The folder, and then each one above it. */
export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

function readManifest(file: string): WorkingPackage['manifest'] {
  const { data, error } = manifestSchema.safeParse(readPackageJson(file));
  if (data) return data;
  throw new Error(`${file} could not be read: ${z.prettifyError(error)}`);
}
