import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { readText, snapshot, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { installPackages } from '../install.ts';
import { installLookupRecorder } from './install-recorder.ts';
import { readLookups } from './read-lookups.ts';

const PRINT = `console.log('é', process.argv[1].split('/').pop(), process.argv.slice(2).join('|'));
process.stderr.write('Oh.');
process.exitCode = 3;`;
const SCRIPT = '#!/bin/sh\necho "é $(basename "$0") $1|$2"; printf Oh. >&2; exit 3\n';

function setUp() {
  const installed = tempFolder({ '.bin/tool': SCRIPT, 'linked/docs.mjs': PRINT });
  const project = tempFolder({
    'docs.sh': SCRIPT,
    'docs.js': PRINT,
    'both.mjs': `#!/usr/bin/env node\nexport default 1;\nexport const b = 2;\nif (process.argv[1]?.endsWith('both.mjs')) {${PRINT}}`,
    'both.cjs': `module.exports = { b: 2 };\nif (require.main === module) {${PRINT}}`,
    'large.sh': "head -c 300000 /dev/zero | tr '\\0' '\\377'",
  });
  for (const file of [join(installed, '.bin/tool'), join(project, 'docs.sh'), join(project, 'both.mjs')]) {
    chmodSync(file, 0o755);
  }
  const files = new Map([['docs.mjs', Buffer.from(PRINT)]]);
  installPackages(project, installed, { name: '@ui/kit', files, programs: {}, dependencies: [] });
  return { installed, project };
}

function openScratch(project) {
  const scratch = tempFolder();
  const workspace = join(scratch, 'workspace');
  cpSync(project, workspace, { recursive: true, filter: (path) => basename(path) !== 'node_modules' });
  symlinkSync(join(project, 'node_modules'), join(workspace, 'node_modules'));
  // Nothing of the run is in the environment, as with an agent that the task was handed to.
  const call = (line, cwd = workspace) => {
    const env = { PATH: `${join(workspace, 'node_modules/.bin')}:${process.env.PATH}` };
    const { status, stdout, stderr } = spawnSync(line, { shell: true, cwd, env, encoding: 'latin1' });
    return { status, stdout, stderr };
  };
  return { scratch, workspace, call };
}

test.each([
  ['npx --no-install tool', ['tool', 'node_modules/.bin/tool']],
  ['node node_modules/@ui/kit/docs.mjs'],
  ['node --no-warnings "docs.js"', ['node docs']],
  ['./docs.sh', ['./docs.sh', 'sh docs.sh']],
  ['node both.mjs', ['./both.mjs']],
  ['node both.cjs'],
])('%s is recorded in place, and behaves as before', (docs, spellings = [docs]) => {
  const { installed, project } = setUp();
  const untouched = snapshot(installed);
  const expected = openScratch(project).call(`${spellings[0]} 'a b' c`);
  expect(installLookupRecorder(project, docs)).toEqual({ command: docs });

  const { scratch, call } = openScratch(project);
  for (const spelling of spellings) expect(call(`${spelling} 'a b' c`)).toEqual(expected);
  const stdout = expect.stringMatching(/^é \S+ a b\|c\n$/);
  const lookup = { args: ['a b', 'c'], status: 3, stdout, stderr: 'Oh.', isCut: false };
  expect(readLookups(scratch)).toEqual(spellings.map(() => lookup));
  expect(snapshot(installed)).toEqual(untouched);
});

test.each(['node node_modules/linked/docs.mjs', 'A=1 tool', 'true && ./docs.sh'])(
  '%s gets a wrapper, and no installed package changes',
  (docs) => {
    const { installed, project } = setUp();
    const untouched = snapshot(installed);
    const { command } = installLookupRecorder(project, docs);
    const { scratch, call } = openScratch(project);
    expect(call(`${command} 'a b' c`)).toEqual(call(`${docs} 'a b' c`));
    expect(readLookups(scratch)).toMatchObject([{ args: ['a b', 'c'], status: 3 }]);
    expect(snapshot(installed)).toEqual(untouched);
  },
);

test.each([
  ['both.mjs', '{ b: 2, default: 1 }'],
  ['both.cjs', 'default: { b: 2 }'],
])('%s can still be imported, which is no look-up', (file, exported) => {
  const { project } = setUp();
  installLookupRecorder(project, `node ${file}`);
  const { scratch, call } = openScratch(project);
  expect(call(`node -e 'import("./${file}").then(console.log)'`).stdout).toContain(exported);
  expect(readLookups(scratch)).toEqual([]);
});

test('a look-up from another folder goes to its own run, with all its bytes passed on and some kept', () => {
  const { project } = setUp();
  installLookupRecorder(project, 'sh large.sh');
  const [own, other] = [openScratch(project), openScratch(project)];
  expect(own.call(`sh '${own.workspace}/large.sh'`, tempFolder()).stdout).toBe('\xFF'.repeat(300_000));
  expect(readLookups(own.scratch).map(({ stdout, isCut }) => [stdout.length, isCut])).toEqual([
    [200_000, true],
  ]);
  expect(readLookups(other.scratch)).toEqual([]);
});

test('a log that was tampered with breaks neither the look-up nor the reading', () => {
  const { project } = setUp();
  installLookupRecorder(project, 'tool');
  const { scratch, call } = openScratch(project);
  const log = join(scratch, 'lookups.jsonl');
  writeFiles(scratch, { 'lookups.jsonl': 'null\n{"args":1}\n{"ar' });
  const expected = call('tool dummy-key-0123');
  expect(readLookups(scratch, ['dummy-key-0123'])).toMatchObject([{ args: ['[redacted]'] }]);

  const outside = tempFolder({ log: readText(log) });
  const untouched = snapshot(outside);
  for (const plant of [
    () => symlinkSync(join(outside, 'log'), log),
    () => call('mkfifo ../lookups.jsonl'),
    () => mkdirSync(log),
  ]) {
    rmSync(log);
    plant();
    expect(call('tool dummy-key-0123')).toEqual(expected);
    expect(readLookups(scratch)).toEqual([]);
  }
  expect(snapshot(outside)).toEqual(untouched);
});

test('nothing is installed through a node_modules that is a link', () => {
  const [project, installed] = [tempFolder(), tempFolder()];
  symlinkSync(installed, join(project, 'node_modules'));
  expect(() => installLookupRecorder(project, 'tool')).toThrow(/not a link/);
});

test.each(['docs.sh', 'both.mjs'])('the shim for %s is the same in every copy of the project', (file) => {
  const [first, second] = [setUp(), setUp()].map(({ project }) => {
    installLookupRecorder(project, `./${file}`);
    return readText(project, file);
  });
  expect(first).toBe(second);
});
