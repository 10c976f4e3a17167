import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import type { TestProject } from 'vitest/node';

/** What tests start as processes of their own. */
const ENTRIES = {
  vibegate: 'apps/nightly/src/main.ts',
  'scripted-trial': 'packages/agents/src/testing/scripted-trial.ts',
  'github-io': 'packages/github-io/src/index.ts',
};

declare module 'vitest' {
  interface ProvidedContext {
    bundles: Record<keyof typeof ENTRIES, string>;
  }
}

/** Vitest's global set-up. A process spends longer loading a thousand modules through tsx than most tests need it for. */
export default async function bundle(project: TestProject) {
  const outdir = realpathSync(mkdtempSync(join(tmpdir(), 'vibegate-bundles-')));
  const rebuild = async () => {
    await build({
      absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
      entryPoints: ENTRIES,
      outdir,
      outExtension: { '.js': '.mjs' },
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      conditions: ['@vibegate/source'],
      // CommonJS dependencies load Node's own modules with it.
      banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
      plugins: [asIfInPlace],
    });
  };
  await rebuild();
  project.onTestsRerun(rebuild);
  const files = Object.keys(ENTRIES).map((name) => [name, join(outdir, `${name}.mjs`)]);
  project.provide('bundles', Object.fromEntries(files));
  return () => rmSync(outdir, { recursive: true, force: true });
}

const FINDS_OWN_FILES = /^tsx\/|^playwright-core$|\/getExePath\.js$/;

const asIfInPlace: Plugin = {
  name: 'as-if-in-place',
  setup({ onLoad, onResolve, resolve }) {
    onResolve(
      { filter: /^[\w@]|\/getExePath\.js$/ },
      async ({ path, importer, kind, resolveDir, pluginData }) => {
        const isDirect = kind !== 'entry-point' && !importer.includes('node_modules');
        if (pluginData || isBuiltin(path) || !(isDirect || FINDS_OWN_FILES.test(path))) return undefined;
        const found = await resolve(path, { kind, resolveDir, pluginData: true });
        if (found.errors.length > 0) return undefined;
        // A bundle would hide the named exports of a CommonJS package, and its own file name.
        const isModule = /^(import|export)\b/m.test(readFileSync(found.path, 'utf8'));
        if (isModule && !FINDS_OWN_FILES.test(path)) return undefined;
        return { path: pathToFileURL(found.path).href, external: true };
      },
    );
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', () =>
        JSON.stringify(pathToFileURL(path).href),
      ),
    }));
  },
};
