import { readFileSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type BuildOptions, type Metafile, type Plugin, type ResolveResult } from 'esbuild';
import { PAGE_RUNTIME } from '../page/page-runtime.ts';
import { buildErrors, describeMessage, toAssets, type Assets, type Built } from './build-output.ts';
import { isBare, type Project } from './project.ts';
import { createStandIns } from './stand-ins.ts';

/** React, the library and the set-up, built once. A module in it runs only when a page asks for it. */
export interface SharedBundle {
  readonly assets: Assets;
  /** Code that takes the place of one of its modules in an attempt's bundle, so that there is one copy of each. */
  readonly standIn: (path: string) => Promise<string> | undefined;
  /** The set-up's own files. */
  readonly setupSources: readonly string[];
}

const SCRIPT = /\.[cm]?[jt]sx?$/;
const MOST_UNUSED_IMPORTS = 500;

export async function buildShared(
  project: Project,
  library: string | null,
  setup: string | undefined,
): Promise<SharedBundle> {
  const setupFiles = new Set(setup === undefined ? [] : [realpathSync(setup)]);
  const [setupFile] = setupFiles;
  const bundle = (contents: string, more: BuildOptions): Promise<Built> =>
    build({
      ...more,
      ...project.options,
      stdin: { contents, resolveDir: project.root },
      entryNames: 'shared',
      format: 'iife',
      minifyWhitespace: true,
      external: ['https://*', 'http://*'],
    }).catch((error: unknown) => {
      throw new Error(
        `Expected React, the library and the set-up to bundle in ${project.root}, but got: ${buildErrors(error).slice(0, 3).map(describeMessage).join('; ')}. Install what is missing there, or mend the set-up.`,
      );
    });

  const loadSetup = `const loadSetup = () => ${setupFile ? `require(${JSON.stringify(setupFile)})` : '({})'};`;
  // A plugin that is asked about every import of a library doubles the time, so the set-up's own are followed first.
  await bundle(loadSetup, { packages: 'external', plugins: [resolveFromProject(project, setupFiles, /./)] });
  const plugins = [resolveFromProject(project, setupFiles, /^[^.]/)];

  const start = `${loadSetup}\n${PAGE_RUNTIME}`;
  // A library may have subpaths only, and esbuild lets a `require` in a `try` go unresolved.
  const wanted = library === null ? '' : `try { require(${JSON.stringify(library)}) } catch {}`;
  const { metafile } = await bundle(`${start}\n${wanted}\nrequire('react/jsx-dev-runtime')`, { plugins });

  const names = chooseShared(metafile);
  const loaders = names.map((name) => `() => require(${JSON.stringify(resolve(project.root, name))})`);
  const { outputFiles } = await bundle(`${start}\nconst modules = [${loaders.join(',\n')}];`, { plugins });
  return {
    assets: toAssets(outputFiles),
    standIn: createStandIns(project, names, metafile.inputs),
    setupSources: [...setupFiles].toSorted().map((file) => readFileSync(file, 'utf8')),
  };
}

/** To share an icon set's index would keep all its icons, which every page would then have to load. */
function chooseShared({ inputs, outputs }: Metafile): string[] {
  const used = new Set(Object.values(outputs).flatMap((output) => Object.keys(output.inputs)));
  const leftOut = new Set(
    Object.entries(inputs).flatMap(([name, { imports }]) => {
      const unused = imports.map(({ path }) => path).filter((path) => !used.has(path));
      return unused.length > MOST_UNUSED_IMPORTS ? [name, ...unused] : [];
    }),
  );
  return Object.keys(inputs).filter(
    (name) => SCRIPT.test(name) && !/^[\w()-]+:/.test(name) && !leftOut.has(name),
  );
}

/** The set-up may lie outside the project, and still imports the project's packages. */
function resolveFromProject(project: Project, setupFiles: Set<string>, filter: RegExp): Plugin {
  return {
    name: 'set-up',
    setup(bundler) {
      bundler.onResolve({ filter }, async ({ path, importer, kind, resolveDir, pluginData }) => {
        if (pluginData || !setupFiles.has(importer) || /^(?:data:|https?:|#)/.test(path)) return undefined;
        if (kind === 'url-token' && path.startsWith('/')) return { external: true };
        const from = (specifier: string, folder: string): Promise<ResolveResult> =>
          bundler.resolve(specifier, { kind, resolveDir: folder, pluginData: true });
        const isRelative = !isBare(path) || kind === 'url-token' || kind === 'import-rule';
        for (const local of isRelative ? [resolve(resolveDir, path)] : project.aliases(path)) {
          const found = await from(local, resolveDir);
          if (found.errors.length > 0) continue;
          if (!found.path.includes('/node_modules/')) setupFiles.add(found.path);
          return { path: found.path };
        }
        const { errors, path: found, external } = await from(path, isBare(path) ? project.root : resolveDir);
        return { errors, path: found, external };
      });
    },
  };
}
