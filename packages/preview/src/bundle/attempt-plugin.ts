import { existsSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import type { Loader, OnLoadResult, OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import { isWithin } from '@vibegate/runs/internal';
import { candidatesFor, type AttemptFiles } from './attempt-files.ts';
import { isBare, type Project } from './project.ts';
import type { SharedBundle } from './shared-bundle.ts';

export interface AttemptParts {
  readonly project: Project;
  readonly shared: SharedBundle;
  readonly files: AttemptFiles;
  /** Called with each package specifier that the agent's code imports. */
  readonly onPackage: (specifier: string) => void;
  /** A script as the project's own build would hand it to a bundler. */
  readonly compile: (path: string, text: string) => Promise<string>;
}

/** The `detail` of an error that the project's own bundler might not have had. */
export const UNSUPPORTED = 'unsupported';
/** The `detail` of an error for a file that a page may not be built from. */
export const OUTSIDE = 'outside';

const SCRIPTS: Readonly<Record<string, Loader>> = {
  '.tsx': 'tsx',
  '.ts': 'ts',
  '.mts': 'ts',
  '.cts': 'ts',
  '.jsx': 'jsx',
  '.js': 'jsx',
  '.mjs': 'jsx',
  '.cjs': 'jsx',
};
const TAILWIND = /@(?:tailwind|apply)\s|@import\s+["']tailwindcss/;

/** Lays the agent's files over the project, and keeps the build to those two and the project's packages. */
export function attemptPlugin(parts: AttemptParts): Plugin {
  const { project, shared, files } = parts;
  return {
    name: 'attempt',
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, (request) => resolveImport(bundler, parts, request));
      bundler.onLoad({ filter: /./, namespace: 'jsx' }, ({ path }) => ({
        contents: `import * as real from ${JSON.stringify(path)};
          export const Fragment = real.Fragment;
          export const jsxDEV = (...given) => globalThis.vibegate.note(real.jsxDEV(...given), given[4]);`,
        resolveDir: project.root,
      }));
      bundler.onLoad({ filter: /./, namespace: 'file' }, async ({ path, suffix }) => {
        const standIn = shared.standIn(path);
        if (standIn) return { contents: await standIn, loader: 'js' };
        if (files.has(path)) return loadWritten(parts, path, suffix);
        // Checked here, on the real path, because an import with a pattern in it is never offered to `onResolve`.
        if (project.folders.some((folder) => isWithin(path, folder))) return undefined;
        return outside();
      });
    },
  };
}

async function resolveImport(
  bundler: PluginBuild,
  { project, files, onPackage }: AttemptParts,
  { path, importer, kind, resolveDir, pluginData }: OnResolveArgs,
): Promise<OnResolveResult | undefined> {
  if (pluginData || importer.includes('/node_modules/') || path.startsWith('data:')) return undefined;
  const isStyle = kind === 'url-token' || kind === 'import-rule';
  if (/^(?:https?:)?\/\//.test(path)) {
    return isStyle ? { external: true } : unsupported(`${path} is on another host.`);
  }
  if (files.has(importer) && path.endsWith('/jsx-dev-runtime')) return { path, namespace: 'jsx' };

  const [, name = path, suffix] = /^([^?]+)(\?.*)?$/.exec(path) ?? [];
  if (suffix && !isStyle && suffix !== '?raw' && suffix !== '?url') {
    return unsupported(`${path} needs a bundler plugin.`);
  }
  const isWritten = files.has(importer);
  const beside = resolve(isWritten ? dirname(importer) : resolveDir, name);
  const bases = [
    ...(isBare(name) ? project.aliases(name) : []),
    ...(!isBare(name) || isStyle ? [beside] : []),
    ...(name.startsWith('/') ? [project.root + name, `${project.root}/public${name}`] : []),
  ];
  for (const base of bases) {
    const written = candidatesFor(base).find(files.has);
    if (written !== undefined) return { path: written, suffix };
    if (!project.folders.some((folder) => isWithin(base, folder))) continue;
    const found = await bundler.resolve(base, { kind, resolveDir: project.root, pluginData: true });
    if (found.errors.length === 0) return { path: found.path, suffix };
  }
  // A picture that is not there leaves a gap, and stops no build.
  if (kind === 'url-token') return { external: true };
  if (isWritten && !isBare(name)) {
    return isWithin(dirname(beside), project.root)
      ? { errors: [{ text: `Could not resolve "${path}"` }] }
      : outside();
  }
  if (isWritten && !isStyle) onPackage(name);
  return undefined;
}

async function loadWritten(
  { project, files, compile }: AttemptParts,
  path: string,
  suffix: string,
): Promise<OnLoadResult> {
  const ending = extname(path).toLowerCase();
  // esbuild finds no package from a folder that is not on disk.
  const resolveDir = existsSync(dirname(path)) ? dirname(path) : project.root;
  if (suffix === '?raw') return { contents: files.text(path), loader: 'text' };
  if (suffix === '?url' || project.options.loader?.[ending]) {
    return { contents: files.bytes(path), loader: 'file' };
  }
  // esbuild would read the file that such a comment names.
  const text = files.text(path).replaceAll(/(?<=[#@] source)MappingURL/g, 'Mapping_URL');
  const script = SCRIPTS[ending];
  if (script) {
    if (/import\.meta\.glob\s*[(<]/.test(text)) return unsupported('import.meta.glob needs Vite.');
    return { contents: await compile(path, text), loader: script, resolveDir };
  }
  if (ending === '.json') return { contents: text, loader: 'json' };
  if (ending !== '.css') return unsupported(`${ending} files need a bundler plugin.`);
  // Where Tailwind is not installed, its directives do nothing in the project's own build either.
  if (TAILWIND.test(text) && project.has('tailwindcss')) {
    return unsupported('Tailwind directives need its compiler.');
  }
  return { contents: text, loader: path.endsWith('.module.css') ? 'local-css' : 'css', resolveDir };
}

function outside(): Pick<OnLoadResult, 'errors'> {
  return { errors: [{ text: 'This import leads outside the project.', detail: OUTSIDE }] };
}

function unsupported(text: string): Pick<OnLoadResult, 'errors'> {
  return { errors: [{ text, detail: UNSUPPORTED }] };
}
