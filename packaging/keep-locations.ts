import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, posix, relative } from 'node:path';
import { transform, type Plugin } from 'esbuild';
import { APP, packageName, type Workspace } from './workspace.ts';

const STAND_INS = {
  'import.meta.url': '__sourceUrl',
  'import.meta.filename': '__sourceFile',
  'import.meta.dirname': '__sourceFolder',
};
const BY_URL = /new URL\(\s*"([^"]+)",\s*__sourceUrl/g;
const BY_REQUIRE = /(?<=createRequire\(__sourceUrl\)(?:\.resolve)?\(\s*)"([^"]+)"/g;
const BY_IMPORT = /import\.meta\.resolve\(\s*"([^"]+)"/g;

/**
 * Data files are shipped at their paths in the workspace, so bundled code finds them if each module still takes itself
 * to be at its own. A module that names something which is not shipped fails the build.
 */
export function keepLocations(workspace: Workspace, shipped: readonly string[]): Plugin {
  return {
    name: 'keep-locations',
    setup({ onLoad }) {
      onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        const text = readFileSync(path, 'utf8');
        if (!text.includes('import.meta')) return undefined;
        const file = relative(workspace.root, path);
        const { code } = await transform(text, { loader: 'ts', target: 'node20', define: STAND_INS });
        const located = code.replaceAll(BY_REQUIRE, (_, specifier: string) =>
          JSON.stringify(asPathIfOwn(specifier, file, workspace)),
        );
        const errors = findUnshipped(located, file, workspace, shipped).map((problem) => ({ text: problem }));
        return { loader: 'js', contents: declareStandIns(file) + located, errors };
      });
    },
  };
}

function declareStandIns(file: string): string {
  return `
    import { fileURLToPath as __toPath } from 'node:url';
    import { dirname as __toFolder } from 'node:path';
    const __sourceUrl = new URL(${JSON.stringify(posix.relative(`${APP}/dist`, file))}, import.meta.url).href;
    const __sourceFile = /* @__PURE__ */ __toPath(__sourceUrl);
    const __sourceFolder = /* @__PURE__ */ __toFolder(__sourceFile);
  `;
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
  const specifiers = [...named(BY_REQUIRE), ...named(BY_IMPORT)];
  const paths = [...named(BY_URL), ...specifiers.filter((each) => each.startsWith('.'))]
    .map((path) => posix.join(file, '..', path).replace(/\/$/, ''))
    .filter((path) => path !== '.' && !shipped.some((each) => each === path || each.startsWith(`${path}/`)));
  const packages = specifiers
    .filter((each) => !each.startsWith('.') && !each.startsWith('node:'))
    .map(packageName)
    .filter((name) => manifest.dependencies?.[name] === undefined);
  return [
    ...paths.map(
      (path) => `${file} looks for ${path}, which is not shipped. Keep data in a package, and import source.`,
    ),
    ...packages.map(
      (name) =>
        `${file} looks for the package ${name}, which is not installed. Add it to the root's dependencies.`,
    ),
  ];
}
