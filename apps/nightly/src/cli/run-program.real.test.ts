import { expect, test } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { vibegate } from '../testing/cli.ts';

const STACK = /^\s+at /m;
const WAIT = 'await new Promise((done) => setTimeout(done, 60_000));';

function withConfig(code: string, args: string[]) {
  const cwd = tempFolder({ 'config.mjs': `${code}\nexport default {};` });
  // Node warns when both are set.
  const env = { FORCE_COLOR: '1', NO_COLOR: undefined };
  return vibegate([...args, '--config', 'config.mjs'], { cwd, env });
}

test.each([
  ['a config that throws', "throw new Error('\\u001b[31mbang');"],
  ['a config that throws text', "throw 'bang';"],
  ['an uncaught exception', `setTimeout(() => { throw new Error('bang'); }); ${WAIT}`],
  ['an unhandled rejection', `Promise.reject(new Error('bang')); ${WAIT}`],
])('%s is one plain line, and exits 2', async (_, code) => {
  expect(await withConfig(code, ['status'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/^error: \P{Cc}*bang$/u),
  });
});

test.each([[['--verbose', 'status']], [['status', '--verbose']]])('%j shows the stack', async (args) => {
  expect((await withConfig("throw new Error('bang');", args)).stderr).toMatch(STACK);
});

test('with no command it prints the help, and a reader that has gone is no error', async () => {
  expect(await vibegate([])).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('Start here:') });
  const unread = vibegate(['--help']);
  unread.stdout.destroy();
  expect(await unread).toMatchObject({ exitCode: 0, stderr: '' });
});

test('a missing git is named', async () => {
  const { exitCode, stderr } = await vibegate(['demo', '--dir', tempFolder()], {
    env: { PATH: tempFolder() },
  });
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining('needs git') });
  expect(stderr).not.toMatch(STACK);
});
