import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { publint } from 'publint';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { git, readText, ROOT, tempFolder, writeFiles } from './folders.ts';
import { REGISTRY_ENV } from './real.ts';

const STANDALONE = ['validation-gate', 'regress', 'ledger'];
const PACKED = ['signature', ...STANDALONE];
const { packageManager, devDependencies, version } = JSON.parse(readText(ROOT, 'package.json'));
const PACKAGES = [...readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}`), 'apps/nightly'];

const pnpm = (...args) => execa('npx', ['--yes', packageManager, ...args], { cwd: ROOT, env: REGISTRY_ENV });

let packed: string;
const tarballOf = (name) => join(packed, `vibegate-${name}-${version}.tgz`);

beforeAll(async () => {
  packed = mkdtempSync(join(tmpdir(), 'vibegate-packed-'));
  await pnpm('build');
  await pnpm('--recursive', '--filter=@vibegate/*', 'pack', '--pack-destination', packed);
});
afterAll(() => rmSync(packed, { recursive: true, force: true }));

test('every package passes publint', async () => {
  const messages = [];
  for (const folder of PACKAGES) {
    const tarball = new Uint8Array(readFileSync(tarballOf(basename(folder)))).buffer;
    const result = await publint({ pack: { tarball } });
    messages.push(...result.messages.map(({ type, args }) => ({ type, ...args })));
  }
  // The demo's library is data, which is copied out before anything resolves it.
  expect(messages).toEqual([
    { type: 'warning', field: 'exports', filePath: './demo/repository/lantern/package.json' },
  ]);
});

test('changeset version gives the command and every package one new version', async () => {
  const copy = tempFolder({
    '.changeset/test.md': "---\n'@vibegate/ledger': patch\n---\n\nA test's change.\n",
  });
  const manifests = ['.', ...PACKAGES].map((folder) => `${folder}/package.json`);
  for (const path of [...manifests, '.changeset', 'pnpm-workspace.yaml']) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  git(copy, 'init', '--quiet');
  git(copy, 'add', '--all');
  git(copy, 'commit', '--quiet', '--message=Start');

  await execa(join(ROOT, 'node_modules/.bin/changeset'), ['version'], { cwd: copy });

  const versions = new Set(manifests.map((path) => JSON.parse(readText(copy, path)).version));
  expect(versions.size).toBe(1);
  expect(versions).not.toContain(version);
  expect(readText(copy, 'packages/ledger/CHANGELOG.md')).toContain("A test's change.");
});

test("the standalone packages install outside the workspace, and each README's example type-checks and runs", async () => {
  const project = tempFolder({
    'package.json': JSON.stringify({ private: true, type: 'module' }),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { strict: true, module: 'nodenext', target: 'es2023', types: ['node'] },
    }),
  });
  const packages = [...PACKED.map(tarballOf), `@types/node@${devDependencies['@types/node']}`];
  await execa('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...packages], {
    cwd: project,
    env: REGISTRY_ENV,
  });

  const installed = readdirSync(join(project, 'node_modules'));
  expect(readdirSync(join(project, 'node_modules/@vibegate')).toSorted()).toEqual(PACKED.toSorted());
  expect(installed.filter((name) => /^(typescript|ai|@octokit|@ai-sdk)$/.test(name))).toEqual([]);

  for (const name of STANDALONE) {
    const [, example] = /```ts\n(.*?)```/s.exec(
      readText(project, 'node_modules/@vibegate', name, 'README.md'),
    );
    writeFiles(project, { [`${name}.ts`]: example });
  }
  await execa(join(ROOT, 'node_modules/.bin/tsc'), { cwd: project });
  const printed = {};
  for (const name of STANDALONE) {
    printed[name] = (await execa('node', [`${name}.js`], { cwd: project })).stdout;
  }
  expect(printed).toEqual({
    'validation-gate': expect.stringContaining('`test:login`: resolved'),
    regress: expect.stringMatching(/regressed/i),
    ledger: expect.stringContaining('Ours: 91'),
  });
});
