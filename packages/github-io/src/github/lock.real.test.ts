import { once } from 'node:events';
import { execa } from 'execa';
import { expect, inject, test, vi } from 'vitest';
import { AUTHOR as author, git, ROOT } from '../../../../testing/folders.ts';
import { openLockRef } from '../lock-ref.ts';
import { fakeClock, fakeGitHub, refusal } from '../testing/fake-github.ts';

const PUSH = /POST.*receive-pack/;
const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);

test('the lock of a killed process on this machine is taken at once', async () => {
  const github = await fakeGitHub({ withGit: true });
  const script = `
    import { openGitHubForge } from ${JSON.stringify(inject('bundles')['github-io'])};
    const forge = openGitHubForge({ ...${JSON.stringify(github.options)}, log() {} });
    await forge.withLock('night', () => new Promise(() => { console.log('held'); setInterval(() => {}, 1000); }));`;
  const holder = execa(process.execPath, ['--input-type=module'], {
    cwd: ROOT,
    input: script,
    reject: false,
  });
  await Promise.race([once(holder.stdout, 'data'), holder]);
  holder.kill('SIGKILL');
  await holder;

  expect(await github.open().withLock('night', async () => 'done')).toBe('done');
  expect([github.clock.sleeps, github.logs]).toEqual([[], [expect.stringMatching(/Taking over/)]]);
  expect(git(github.folders.code, 'for-each-ref')).toBe('');
});

test("another machine's lock is taken only after a whole lease without renewal, whatever the clocks say", async () => {
  const github = await fakeGitHub({ withGit: true });
  const ref = openLockRef({ remote: github.folders.code }, 'night');
  // No process here has this id, which proves nothing about another machine.
  const holder = { version: 1, id: 'other', machine: 'other', pid: 2 ** 30, leaseMs: 6000, beat: 0 } as const;
  const { commit } = await ref.swap(null, holder);
  const sleeps: number[] = [];
  const sleep = async (milliseconds: number) => {
    sleeps.push(milliseconds);
    if (sleeps.length === 5) await ref.swap(commit, { ...holder, beat: 1 });
  };
  await github.open({ clock: { now: () => sleeps.length * 1e12, sleep } }).withLock('night', async () => {});

  expect(total(sleeps.slice(5))).toBe(6000);
  expect(github.logs).toEqual([
    expect.stringMatching(/Waiting for the lock "night"/),
    expect.stringMatching(/Taking over/),
  ]);
});

test('a holder renews its lease while it works, and may ask for its own lock again', async () => {
  const github = await fakeGitHub({ withGit: true });
  const ref = openLockRef({ remote: github.folders.code }, 'night');
  const forge = github.open({ leaseMs: 400 });
  const untilRenewed = () =>
    vi.waitUntil(async () => ((await ref.read()).holder?.beat ?? 0) >= 2, { timeout: 60_000 });
  await forge.withLock('night', () => forge.withLock('night', untilRenewed));
  expect([await ref.read(), github.logs]).toEqual([{ commit: null }, []]);
});

test.each([true, false])(
  'a holder that lost its lease writes nothing more (its successor has finished: %s)',
  async (hasFinished) => {
    const github = await fakeGitHub({ withGit: true });
    const ref = openLockRef({ remote: github.folders.code }, 'night');
    const forge = github.open();
    const { number } = github.addIssue();
    const successor = { version: 1, id: 'other', machine: 'other', pid: 1, leaseMs: 1, beat: 0 } as const;
    await forge.withLock('night', async () => {
      await forge.addComment(number, 'In time');
      await ref.swap((await ref.read()).commit, hasFinished ? null : successor);
      github.clock.time += 120_000;
      await expect(forge.addComment(number, 'Too late')).rejects.toThrow(/taken over/);
      await expect(forge.commitToBranch('results', { files: {}, message: 'Late', author })).rejects.toThrow(
        /taken over/,
      );
    });

    expect(github.state.comments).toMatchObject([{ body: 'In time' }]);
    expect(git(github.folders.code, 'branch')).toBe('');
    expect((await ref.read()).holder).toEqual(hasFinished ? undefined : successor);
  },
);

test('a lock is taken, renewed and freed though every reply is lost', async () => {
  const github = await fakeGitHub({ withGit: true });
  github.fail(PUSH, (proceed) => proceed().then(() => refusal(400, 'Lost')), Infinity);
  const forge = github.open({ clock: fakeClock() });
  await forge.withLock('night', () => forge.addComment(github.addIssue().number, 'Once'));
  expect([github.sent(PUSH).length, github.logs, git(github.folders.code, 'for-each-ref')]).toEqual([
    3,
    [],
    '',
  ]);
});
