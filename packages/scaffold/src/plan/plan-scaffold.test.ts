import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { tempFolder } from '../../../../testing/folders.ts';
import { readRepository } from '../read/read-repository.ts';
import { planScaffold } from './plan-scaffold.ts';

/** Every file counts as committed, but for those under `dist` and `node_modules`. */
function plan(given, { here = '.', wanted = undefined } = {}) {
  const texts = Object.entries(given).map(([path, value]) => [
    path,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  const root = tempFolder(Object.fromEntries(texts));
  const files = Object.keys(given)
    .filter((path) => !/(^|\/)(dist|node_modules)\//.test(path))
    .toSorted();
  const repository = readRepository({ root, files, committed: files }, join(root, here), { wanted });
  return { ...planScaffold(repository, { installedAgents: [] }), library: repository.library };
}

const plain = (more = {}) => ({
  'package.json': { name: 'lib', ...more },
  'index.d.ts': '',
  'test/a.js': '',
});
const built = (more = {}, scripts = {}) => ({
  name: 'lib',
  types: 'dist/index.d.ts',
  scripts: { build: 'tsc', ...scripts },
  ...more,
});
const VIBEGATE = { devDependencies: { vibegate: 'file:../vibegate-1.0.0.tgz' } };
const REMOVE = 'npm pkg delete devDependencies.vibegate';

describe('the package', () => {
  const monorepo = {
    'package.json': {
      name: 'root',
      main: 'index.js',
      workspaces: { packages: ['./packages/*/', 'site', '!packages/old'] },
    },
    'packages/core/package.json': built({ name: '@acme/core' }),
    'packages/core/src/index.ts': '',
    'packages/old/package.json': built({ name: 'old' }),
    'packages/core/test/fixtures/package.json': '{ broken',
    'site/package.json': { name: 'site', private: true },
  };
  const two = {
    ...monorepo,
    'packages/ui kit/package.json': built({ name: '@acme/ui', dependencies: { '@acme/core': '*' } }),
  };

  test('is the only public one of a workspace, also from a site', () => {
    expect(plan(monorepo, { here: 'site' }).library.name).toBe('@acme/core');
  });

  test('is chosen by name, by folder or by where the user is, and otherwise listed', () => {
    expect(plan(two, { wanted: '@acme/ui' }).library.folder).toBe('packages/ui kit');
    expect(plan(two, { wanted: './packages/core/' }).library.name).toBe('@acme/core');
    expect(plan(two, { here: 'packages/core/src' }).library.name).toBe('@acme/core');
    expect(() => plan(two)).toThrow(
      /--package.*\n {2}@acme\/core +packages\/core\n {2}@acme\/ui +packages\/ui kit$/,
    );
    expect(() => plan(two, { wanted: 'ui' })).toThrow(/no package "ui"[^]*@acme\/ui/);
  });

  test('is built after the packages of its workspace that it uses', () => {
    expect(plan(two, { wanted: '@acme/ui' }).build).toBe(
      "npm install && (cd packages/core && npm run build) && (cd 'packages/ui kit' && npm run build)",
    );
  });

  test('may be in a folder with no workspace around it', () => {
    expect(plan({ 'js/package.json': built(), 'js/package-lock.json': '' }).build).toBe(
      '(cd js && npm ci) && (cd js && npm run build)',
    );
  });
});

test.each([
  [
    'committed types need no build',
    plain({ scripts: { build: 'x', test: 'jest' } }),
    undefined,
    'npm install && npm test',
  ],
  [
    "npm's placeholder is no test",
    plain({ scripts: { test: 'echo "Error: no test specified" && exit 1' } }),
    undefined,
    undefined,
  ],
  ['a watcher is no test', plain({ scripts: { test: 'jest --watch' } }), undefined, undefined],
  [
    'ignored types are built',
    {
      'package.json': built({}, { test: 'ava' }),
      'dist/index.d.ts': '',
      'a.test.ts': '',
      'package-lock.json': '',
    },
    'npm ci && npm run build',
    'npm test',
  ],
  [
    'dependencies that are not installed are fetched without the tools',
    plain({ dependencies: { ms: '2' } }),
    'npm install --omit=dev --ignore-scripts',
    undefined,
  ],
  [
    'hooks are not installed',
    { 'package.json': built({}, { prepare: 'husky' }) },
    'npm install --ignore-scripts && npm run build',
    undefined,
  ],
  [
    'npm leaves Vibegate out',
    { 'package.json': built(VIBEGATE), 'package-lock.json': '' },
    `${REMOVE} && npm ci && npm run build`,
    undefined,
  ],
  [
    'pnpm leaves Vibegate out',
    { 'package.json': built(VIBEGATE), 'pnpm-lock.yaml': '' },
    `${REMOVE} && pnpm install --no-frozen-lockfile && pnpm run build`,
    undefined,
  ],
  [
    'Yarn 1 is frozen',
    { 'package.json': built(), 'yarn.lock': '' },
    'yarn install --frozen-lockfile && yarn run build',
    undefined,
  ],
  [
    'Yarn 4 is immutable',
    { 'package.json': built({ packageManager: 'yarn@4.1.0' }), 'yarn.lock': '' },
    'yarn install --immutable && yarn run build',
    undefined,
  ],
])('commands: %s', (_, files, build, tests) => {
  expect(plan(files)).toMatchObject({ build, test: tests });
});

describe('the starter', () => {
  const react = { peerDependencies: { react: '^18.2.0', 'react-dom': '^18.2.0' } };

  test("borrows the repository's types", () => {
    const { starter, files } = plan({
      ...plain({ ...react, devDependencies: { '@types/react': '18', '@types/node': '20' } }),
      'node_modules/@types/react/index.d.ts': '',
      'node_modules/@types/node/index.d.ts': '',
    });
    expect(starter).toMatchObject({ nodeModules: 'node_modules', install: undefined });
    expect(JSON.parse(files['vibegate/starter/tsconfig.json']).compilerOptions).toMatchObject({
      jsx: 'react-jsx',
      types: [],
    });
  });

  test('never names packages that are not installed', () => {
    const { starter, files } = plan(plain({ devDependencies: { '@types/node': '^20' } }));
    expect(starter.nodeModules).toBeUndefined();
    expect(JSON.parse(files['vibegate/starter/package.json']).devDependencies).toEqual({
      '@types/node': '^20',
    });
  });

  test('installs its own where the repository has them only by chance', () => {
    const { build, files } = plan({ ...plain(react), 'node_modules/@types/react/index.d.ts': '' });
    expect(build).toBe('npm install --prefix vibegate/starter --no-package-lock');
    expect(JSON.parse(files['vibegate/starter/package.json']).devDependencies).toMatchObject({
      '@types/react': '^18',
    });
  });
});

test.each([
  [{ 'tsconfig.json': { include: ['src'] } }, 'vibegate.config.ts'],
  [{ 'tsconfig.json': { compilerOptions: { rootDir: 'src' } } }, 'vibegate.config.json'],
  [{ 'tsconfig.json': { extends: 'not-installed' } }, 'vibegate.config.json'],
  [{ 'eslint.config.js': 'parserOptions: { projectService: true }' }, 'vibegate.config.json'],
])("beside %j the config is %s, so that the library's own checks pass", (files, name) => {
  expect(plan({ ...plain({ scripts: { lint: 'eslint .' } }), ...files }).configFile).toBe(name);
});

test('the docs leave out history, translations and what is for contributors', () => {
  const pages = [
    'README.md',
    'API.md',
    'docs/guide.mdx',
    'docs/it.md',
    'docs/release-a-lock.md',
    'website/docs/intro.md',
  ];
  const others = [
    'CHANGELOG.md',
    'README.zh-CN.md',
    'docs/CONTRIBUTING.md',
    'docs/Migration-Guide (v2).md',
    'docs/ja/a.md',
    'docs/ja/b/c.md',
    'test/docs/a.md',
    '.github/docs/a.md',
    'website/README.md',
    'website/blog/post.md',
    'src/README.md',
  ];
  const { docs } = plan({
    ...plain(),
    ...Object.fromEntries([...pages, ...others].map((path) => [path, '# lib'])),
  }).library;
  expect(docs).toEqual({
    pages,
    globs: [
      'README.md',
      'API.md',
      'docs/**/*.{md,mdx}',
      '!docs/CONTRIBUTING.md',
      String.raw`!docs/Migration-Guide \(v2\).md`,
      '!docs/ja/**',
      'website/docs/**/*.md',
    ],
  });
});

test("a monorepo's shared docs count if they name the library, and another package's never do", () => {
  const { library } = plan(
    {
      'package.json': { private: true, workspaces: ['packages/*'] },
      'README.md': 'Our monorepo',
      'apps/docs/content/a.mdx': 'Use @acme/a',
      'guides/deploying.md': 'Our servers',
      'packages/a/package.json': built({ name: '@acme/a' }),
      'packages/a/README.md': 'A',
      'packages/b/package.json': built({ name: '@acme/b' }),
      'packages/b/docs/b.md': 'Better than @acme/a',
    },
    { wanted: '@acme/a' },
  );
  expect(library.docs.globs).toEqual(['packages/a/README.md', 'apps/docs/content/**/*.mdx']);
});

test('under a name, a sentence makes a prompt only if it says what that does', () => {
  const section = (name, sentence) => `## \`${name}\`\n\n${sentence}\n\n\`\`\`js\nx\n\`\`\`\n`;
  const { library } = plan({
    ...plain(),
    'README.md':
      section('wrap()', 'The community has long agreed on the convention of throwing exceptions.') +
      section('merge()', 'Combines several results into one, and stops at the first failure.'),
  });
  expect(library.topics.map(({ words }) => words)).toEqual([expect.stringMatching(/^Combines/)]);
});

test('prompts come from the sections that have examples, and name nothing in the API', () => {
  const example = "\r\n\r\n```ts\r\nimport { Retry } from 'lib';\r\n```\r\n\r\n";
  const headings = [
    'Installation',
    'Sending Form Data',
    'How do I cancel a request?',
    '`useCache`: keeping replies',
    'Using Retry',
    'Calling fetchAll',
    'Wrapping lib',
    'Show Progress',
  ];
  const readme = `\uFEFF## Thanking our sponsors\r\n\r\n${headings.map((heading) => `## ${heading}${example}`).join('')}`;
  const { files } = plan({ ...plain({ description: 'An HTTP client: "tiny"' }), 'README.md': readme });
  const { prompts } = parse(files['vibegate/prompts.yaml']);
  expect(prompts.map(({ id, prompt }) => [id, prompt])).toEqual([
    ['first-use', expect.stringContaining('An HTTP client: "tiny"')],
    ['sending-form-data', expect.stringContaining('Part of the job is sending form data.')],
    ['cancel-request', expect.stringContaining('I need to cancel a request.')],
    ['keeping-replies', expect.not.stringContaining('useCache')],
    ['show-progress', expect.stringContaining('I need to show progress.')],
  ]);
  expect(parse(plan(plain()).files['vibegate/prompts.yaml']).prompts).toHaveLength(3);
});
