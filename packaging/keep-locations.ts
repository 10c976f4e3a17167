import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, posix, relative } from 'node:path';
import { transform, type Plugin } from 'esbuild';
import { APP, packageName, type Workspace } from './workspace.ts';

const STAND_IN = '__importMeta';
const BY_URL = /new URL\(\s*"([^"]+)",\s*__importMeta\.url/g;
const BY_REQUIRE = /createRequire\(__importMeta\.url\)(?:\.resolve)?\(\s*"([^"]+)"/g;
// tsx asks who is importing a user's file, and looks for nothing there.
const AS_IMPORTER = /\btsImport\([^;]*?__importMeta\.url/g;

/**
 * Data files are shipped at their paths in the workspace, so bundled code finds them if each module still takes itself
 * to be at its own. The build fails if a module names something that is not shipped, or hides what it looks for.
 */
export function keepLocations(workspace: Workspace, shipped: readonly string[]): Plugin {
  return {
    name: 'keep-locations',
    setup({ onLoad }) {
      onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        const text = readFileSync(path, 'utf8');
        if (!text.includes('import.meta')) return undefined;
        const file = relative(workspace.root, path);
        const define = { 'import.meta': STAND_IN };
        const { code } = await transform(text, { loader: 'ts', target: 'node20', define });
        const located = code.replaceAll(BY_REQUIRE, (call, specifier: string) =>
          call.replace(specifier, () => asPathIfOwn(specifier, file, workspace)),
        );
        const problems = [
          ...findUnshipped(located, file, workspace, shipped),
          ...findUnreadable(located, file),
        ];
        const source = JSON.stringify(posix.relative(`${APP}/dist`, file));
        return {
          loader: 'js',
          contents: `const ${STAND_IN} = { url: new URL(${source}, import.meta.url).href };\n${located}`,
          errors: problems.map((problem) => ({ text: problem })),
        };
      });
    },
  };
}

/** The workspace's packages are not installed by name. */
function asPathIfOwn(specifier: string, file: string, { root, packages }: Workspace): string {
  if (!packages.some(({ name }) => name === packageName(specifier))) return specifier;
  const target = createRequire(join(root, file)).resolve(specifier);
  return `./${relative(join(root, file, '..'), target)}`;
}

function findUnshipped(
  code: string,
  file: string,
  { manifest }: Workspace,
  shipped: readonly string[],
): string[] {
  const named = (pattern: RegExp): string[] => [...code.matchAll(pattern)].map(([, name = '']) => name);
  const specifiers = named(BY_REQUIRE);
  const paths = [...named(BY_URL), ...specifiers.filter((each) => each.startsWith('.'))]
    .map((path) => posix.join(file, '..', path).replace(/\/$/, ''))
    .filter((path) => !shipped.some((each) => each === path || each.startsWith(`${path}/`)));
  const packages = specifiers
    .filter((each) => !each.startsWith('.') && !each.startsWith('node:'))
    .map(packageName)
    .filter((name) => manifest.dependencies?.[name] === undefined);
  return [
    ...paths.map(
      (path) =>
        `${file} looks for ${path}, which is not shipped. Keep data and scripts in a folder of the package, beside src.`,
    ),
    ...packages.map(
      (name) =>
        `${file} looks for the package ${name}, which is not installed. Add it to the root's dependencies.`,
    ),
  ];
}

function findUnreadable(code: string, file: string): string[] {
  return [BY_URL, BY_REQUIRE, AS_IMPORTER]
    .reduce((rest, pattern) => rest.replaceAll(pattern, ''), code)
    .split('\n')
    .filter((line) => line.includes(STAND_IN))
    .map(
      (line) =>
        `${file} may look for something that is not shipped, in: ${line.trim().replaceAll(STAND_IN, 'import.meta')}\n` +
        "Write new URL('PATH', import.meta.url) or createRequire(import.meta.url).resolve('NAME'), with a plain string.",
    );
}
