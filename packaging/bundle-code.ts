import { basename, relative } from 'node:path';
import { build, type Metafile } from 'esbuild';
import { keepLocations } from './keep-locations.ts';
import { APP, type Workspace } from './workspace.ts';

export interface Bundle {
  /** Code, by its path from the workspace's root. */
  readonly files: ReadonlyMap<string, string>;
  /** The other people's packages that it holds: each one's folder, and the files that were taken from it. */
  readonly thirdParties: ReadonlyMap<string, readonly string[]>;
  /** Every specifier that the bundled code imports. */
  readonly imports: readonly string[];
}

// What Node gives a CommonJS module, for the dependencies that are written that way.
const COMMON_JS = `const require = process.getBuiltinModule('module').createRequire(import.meta.url);
const __filename = import.meta.filename;`;

/** Everything is bundled at the lockfile's versions, except for the root's `dependencies`. */
export async function bundleCode(workspace: Workspace, shipped: readonly string[]): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: workspace.root,
    entryPoints: [`${APP}/src/main.ts`],
    outdir: `${APP}/dist`,
    write: false,
    metafile: true,
    bundle: true,
    // A command's code is still loaded only when it runs.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    conditions: ['@vibegate/source'],
    // A UMD `main` hides what it requires from the bundler.
    mainFields: ['module', 'main'],
    external: Object.keys(workspace.manifest.dependencies ?? {}),
    banner: { js: COMMON_JS },
    plugins: [keepLocations(workspace, shipped)],
    logLevel: 'silent',
  });
  return {
    files: new Map(
      outputFiles.map(({ path, text }) => [
        relative(workspace.root, path),
        restoreNamedExports(text, metafile),
      ]),
    ),
    thirdParties: findThirdParties(metafile),
    imports: Object.values(metafile.inputs).flatMap(({ imports }) =>
      imports.map(({ original, path }) => original ?? path),
    ),
  };
}

/** Node's `import()` of a CommonJS package gives its exports by name too, and the bundler's only as `default`. */
function restoreNamedExports(code: string, { inputs, outputs }: Metafile): string {
  return Object.entries(outputs)
    .filter(([, { entryPoint = '' }]) => inputs[entryPoint]?.format === 'cjs')
    .map(([path]) => `import("./${basename(path)}")`)
    .reduce(
      (text, call) => text.replaceAll(call, `${call}.then((loaded) => ({ ...loaded.default, ...loaded }))`),
      code,
    );
}

function findThirdParties({ outputs }: Metafile): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const file of Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs))) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0];
    if (folder !== undefined) found.set(folder, [...(found.get(folder) ?? []), file]);
  }
  return found;
}
