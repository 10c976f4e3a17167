import { join } from 'node:path';
import { readPackageJson } from '@vibegate/runs/internal';
import { z } from 'zod';

const text = z.string().optional().catch(undefined);
const table = z.record(z.string(), z.string()).catch({});
const globs = z.array(z.string());

// A field of an odd shape is the package manager's to refuse. Here it only tells nothing.
const manifestSchema = z.object({
  name: text,
  description: text,
  private: z.unknown().optional().transform(Boolean),
  main: text,
  module: text,
  types: text,
  typings: text,
  exports: z.unknown().optional(),
  files: globs.optional().catch(undefined),
  packageManager: text,
  scripts: table,
  dependencies: table,
  devDependencies: table,
  optionalDependencies: table,
  peerDependencies: table,
  peerDependenciesMeta: z.record(z.string(), z.object({ optional: z.boolean().optional() })).catch({}),
  workspaces: z.union([globs, z.object({ packages: globs }).transform(({ packages }) => packages)]).catch([]),
});

export type Manifest = z.output<typeof manifestSchema>;

export function readManifest(root: string, path: string): Manifest {
  const file = join(root, path);
  const { data } = manifestSchema.safeParse(readPackageJson(file));
  if (data) return data;
  throw new Error(`Expected ${file} to be a JSON object, as npm does. Mend it first.`);
}

/** What an install in the package's own repository gives it, by name. */
export function installedRanges(manifest: Manifest): Record<string, string> {
  return { ...manifest.optionalDependencies, ...manifest.dependencies, ...manifest.devDependencies };
}
