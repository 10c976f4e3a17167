import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { readText, ROOT, tempFolder, writeFiles } from './folders.ts';

const STANDALONE = ['validation-gate', 'regress', 'ledger'];
const PACKED = ['signature', ...STANDALONE];
const { packageManager, devDependencies } = JSON.parse(readText(ROOT, 'package.json'));

test("the standalone packages install outside the workspace, and each README's example type-checks and runs", async () => {
  const project = tempFolder({
    'package.json': JSON.stringify({ private: true, type: 'module' }),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { strict: true, module: 'nodenext', target: 'es2023', types: ['node'] },
    }),
  });
  const pnpm = (cwd, ...args) => execa('npx', ['--yes', packageManager, ...args], { cwd });
  for (const name of PACKED) {
    await execa(join(ROOT, 'node_modules/.bin/tsc'), { cwd: join(ROOT, 'packages', name) });
    await pnpm(join(ROOT, 'packages', name), 'pack', '--pack-destination', project);
  }
  const tarballs = readdirSync(project)
    .filter((file) => file.endsWith('.tgz'))
    .map((file) => `./${file}`);
  await execa(
    'npm',
    ['install', '--no-audit', '--no-fund', ...tarballs, `@types/node@${devDependencies['@types/node']}`],
    { cwd: project },
  );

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
