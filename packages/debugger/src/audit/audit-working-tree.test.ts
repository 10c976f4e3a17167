import { expect, test } from 'vitest';
import { snapshot, tempFolder } from '../../../../testing/folders.ts';
import { auditWorkingTree } from './audit-working-tree.ts';

const json = JSON.stringify;
const manifest = (fields) => ({ 'package.json': json({ name: 'slugs', ...fields }) });
const README = {
  'README.md': "```js\nimport { slug } from 'slugs';\nslug('a', { lower: true });\n```\n",
};
const TYPES = 'export declare function slug(text: string, options?: { lowerCase?: boolean }): string;';
const SOURCE = 'export const slug = (text: string, options?: { lowerCase?: boolean }) => text;';
const COMPILED = {
  ...README,
  ...manifest({
    exports: {
      '.': { require: './dist/index.cjs', import: './dist/esm/index.js' },
      './made': './dist/made.js',
    },
    scripts: { build: 'tsc' },
  }),
};
const NODE_TYPES = {
  'node_modules/@types/node/package.json': json({ name: '@types/node' }),
  'node_modules/@types/node/index.d.ts': 'declare module "node:url" { export class URL {} }',
};
const NEEDS_NODE = `/// <reference types="node" />\nimport { URL } from 'node:url';\nexport declare const base: URL;\n`;
// As init writes it where the starter borrows the repository's own packages.
const STARTER = {
  'starter/tsconfig.json': json({
    compilerOptions: { strict: true, module: 'preserve', moduleResolution: 'bundler', types: ['node'] },
  }),
};
const target = { project: 'starter', docs: { files: ['README.md'] } };

const STATES = [false, true].flatMap((hasStarter) =>
  [false, true].flatMap((isInstalled) =>
    [false, true].map((isBuilt) => ({ hasStarter, isInstalled, isBuilt })),
  ),
);

test.for(STATES)(
  'finds the drift and writes nothing (starter $hasStarter, installed $isInstalled, built $isBuilt)',
  async ({ hasStarter, isInstalled, isBuilt }) => {
    const repository = tempFolder({
      ...COMPILED,
      'src/index.ts': NEEDS_NODE + SOURCE,
      ...(isBuilt && { 'dist/esm/index.d.ts': NEEDS_NODE + TYPES }),
      ...(isInstalled && NODE_TYPES),
      ...(hasStarter && STARTER),
    });
    const before = snapshot(repository);
    const audit = await auditWorkingTree({ repository, ...(hasStarter && { target }) });
    expect(audit).toMatchObject({
      drifts: [{ source: 'README.md:3', absent: 'lower' }],
      types: isBuilt ? 'dist/esm/index.d.ts' : 'src/index.ts',
      missingTypes: isInstalled ? [] : ['node:url'],
      unread: [],
    });
    expect(snapshot(repository)).toEqual(before);
  },
);

test.for([{ compilerOptions: { jsx: 'react-jsx' } }, { extends: '@tsconfig/strictest' }])(
  'a starter with %j works before its packages are installed',
  async (tsconfig) => {
    const files = {
      ...manifest({}),
      ...README,
      'index.d.ts': TYPES,
      'starter/tsconfig.json': json(tsconfig),
    };
    expect((await auditWorkingTree({ repository: tempFolder(files), target })).drifts).toHaveLength(1);
  },
);

test('before a build, a path is not judged, and the aliases of the source are followed', async () => {
  const repository = tempFolder({
    ...manifest({ types: 'dist/index.d.ts', imports: { '#src/*': './src/*.ts' } }),
    'src/index.ts': "export { slug } from '#src/slug';",
    'src/slug.ts': SOURCE,
    ...README,
    'docs/made.md': "```js\nimport { made } from 'slugs/made';\n```\n",
  });
  expect(await auditWorkingTree({ repository })).toMatchObject({
    isUnbuilt: true,
    drifts: [{ source: 'README.md:3' }],
    passedOver: [{ kind: 'unbuilt', file: 'docs/made.md', line: 2 }],
  });
});

test('a name that may come from a package which is not installed is no drift', async () => {
  const repository = tempFolder({
    ...manifest({}),
    ...README,
    'index.d.ts': "export * from 'slugs-core';\nexport declare const version: string;",
  });
  expect(await auditWorkingTree({ repository })).toMatchObject({ drifts: [], missingTypes: ['slugs-core'] });
});

test.for([
  ['no manifest', README, {}, /no package.json in .* Run this in the library's own folder/],
  ['no docs', { ...manifest({}), 'index.d.ts': TYPES }, {}, /no Markdown.* with --docs/],
  ['plain JavaScript', { ...manifest({}), 'index.js': '' }, {}, /slugs has no types to compare/],
  ['a workspace', manifest({ workspaces: ['packages/*'] }), {}, /Run this in one package's folder/],
  [
    'types that only a build can make',
    { ...COMPILED, 'pnpm-lock.yaml': '' },
    {},
    /should be in dist\/esm\/index.d.ts[^]*pnpm install && pnpm run build/,
  ],
  ["the config's build", COMPILED, { build: 'make types' }, /&& make types\)$/],
  [
    'a build that would edit the manifest',
    COMPILED,
    { build: 'npm pkg delete devDependencies.vibegate && make types' },
    /^(?![^]*pkg delete)[^]*npm run build\)$/,
  ],
])('says what to do about %s', async ([, files, tree, message]) => {
  await expect(auditWorkingTree({ repository: tempFolder(files), ...tree })).rejects.toThrow(message);
});
