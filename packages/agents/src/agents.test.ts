import { chmodSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { withRun } from '@vibegate/runs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readText, tempFolder, writeFiles } from '../../../testing/folders.ts';
import { createAgent, listHandoffs, runTrial, withRecorder } from './index.ts';

const KEY = {
  role: 'builder',
  phase: 'run',
  attempt: 1,
  target: 't',
  prompt: 'p',
  persona: 'naive',
  repetition: 1,
  docsHash: 'abc',
};
const STARTER = { 'README.md': 'one\ntwo\n', 'old.txt': 'old' };
const agentFrom = (spec, options = {}) => createAgent(spec, { baseFolder: tempFolder(), ...options });

function trial(agent, { key = KEY, root = tempFolder(), timeoutMs = 20_000 } = {}) {
  return withRun({ root, kind: 'trial' }, async (run) => {
    writeFiles(run.workspace, STARTER);
    const result = await runTrial(agent, { key, task: 'The task.', run, timeoutMs });
    return { ...result, keptOldFile: existsSync(join(run.workspace, 'old.txt')) };
  });
}

async function record(commandLine) {
  const folder = tempFolder();
  const live = await trial(withRecorder(await agentFrom(`command:${commandLine}`), folder));
  return { folder, live, file: join(folder, readdirSync(folder)[0]) };
}

async function handoffTrial(files) {
  const root = tempFolder();
  const pending = trial(await agentFrom('handoff'), { root });
  await expect.poll(() => listHandoffs(root), { timeout: 20_000 }).toHaveLength(1);
  const [{ folder, taskFile }] = await listHandoffs(root);
  expect(readText(taskFile)).toMatch(/^The task\.[^]*DONE/);
  writeFiles(folder, files);
  expect(await listHandoffs(root)).toEqual([]);
  return pending;
}

describe.each([
  ['command', async (script) => trial(await agentFrom(`command:${script}`))],
  ['replay', async (script) => trial(await agentFrom(`replay:${(await record(script)).folder}`))],
  ['handoff', (_, files) => handoffTrial(files)],
])('the Agent contract: %s', (_, play) => {
  test('a finished agent yields the files that it wrote, and only those', async () => {
    const result = await play('printf code > a.ts; echo Done', { 'workspace/a.ts': 'code', DONE: 'Done' });
    expect(result).toMatchObject({
      outcome: 'completed',
      reason: null,
      transcript: expect.stringContaining('Done'),
    });
    expect(result.files).toEqual({ 'a.ts': 'code' });
  });

  test('a failed agent is errored, whatever it wrote', async () => {
    const result = await play('printf code > a.ts; exit 1', { 'workspace/a.ts': 'code', FAILED: 'No' });
    expect(result).toMatchObject({ outcome: 'errored', reason: expect.any(String) });
  });
});

test.each(['./agent.sh', 'sh agent.sh', '"./agent.sh" --flag'])(
  "command:%s finds the user's script, and gives it the task",
  async (line) => {
    const baseFolder = tempFolder({ 'agent.sh': '#!/bin/sh\ncat > task.ts\n' });
    chmodSync(join(baseFolder, 'agent.sh'), 0o755);
    expect((await trial(await agentFrom(`command:${line}`, { baseFolder }))).files).toEqual({
      'task.ts': 'The task.',
    });
  },
);

test('a command sees the variables that it is passed, and a missing one stops everything', async () => {
  vi.stubEnv('DUMMY_KEY', 'dummy');
  onTestFinished(() => void vi.unstubAllEnvs());
  const agent = await agentFrom('command:echo $DUMMY_KEY $VIBEGATE_ROLE', { passEnv: ['DUMMY_KEY'] });
  expect((await trial(agent)).transcript).toBe('dummy builder');
  await expect(agentFrom('command:true', { passEnv: ['UNSET_KEY'] })).rejects.toThrow(/UNSET_KEY/);
});

test('a handoff that nobody takes is limited', async () => {
  expect(await trial(await agentFrom('handoff'), { timeoutMs: 1 })).toMatchObject({ outcome: 'limited' });
});

test('edits and deletions are replayed, and the replay says what it is', async () => {
  const { folder, live } = await record('echo three >> README.md; rm old.txt');
  const replay = await agentFrom(`replay:${folder}`);
  expect(replay).toMatchObject({ isReplay: true, name: expect.stringMatching(/^replay of command/) });
  expect(await trial(replay)).toMatchObject({
    files: live.files,
    keptOldFile: false,
    transcript: expect.stringContaining('[replayed'),
  });
  expect(live.files).toEqual({ 'README.md': 'one\ntwo\nthree\n' });
});

test("a recording holds none of this machine's paths", async () => {
  const { file } = await record(`pwd > a.ts; echo $PWD/a.ts $HOME '${homedir()}/x' '${process.cwd()}'`);
  expect(JSON.parse(readText(file))).toMatchObject({
    transcript: '<workspace>/a.ts <task>/home <home>/x <cwd>',
    changes: [{ path: 'a.ts', text: '<workspace>\n' }],
  });
});

test('a recording plays once, and only for its own key', async () => {
  const replay = await agentFrom(`replay:${(await record('true')).folder}`);
  for (const [name, value] of Object.entries(KEY)) {
    await expect(trial(replay, { key: { ...KEY, [name]: value + 1 } })).rejects.toThrow(
      /There is no recording/,
    );
  }
  await expect(trial(replay, { key: { ...KEY, docsHash: 'new' } })).rejects.toThrow(
    /recorded with other docs/,
  );
  await trial(replay);
  await expect(trial(replay)).rejects.toThrow(/each plays once/);
});

test('a recording is never overwritten, and a replay is never recorded', async () => {
  const { folder } = await record('true');
  await expect(trial(withRecorder(await agentFrom('command:true'), folder))).rejects.toThrow(
    /never overwritten/,
  );
  const replay = await agentFrom(`replay:${folder}`);
  expect(() => withRecorder(replay, tempFolder())).toThrow(/cannot be recorded/);
});

test('a newer recording is not set aside as incomplete', async () => {
  const { folder, file } = await record('false');
  writeFileSync(file, '{ "version": 2 }');
  await expect(trial(withRecorder(await agentFrom('command:true'), folder))).rejects.toThrow(
    'Upgrade Vibegate',
  );
  expect(readText(file)).toBe('{ "version": 2 }');
});

test('a recording cannot write outside the workspace', async () => {
  const { file } = await record('touch a.ts');
  const folder = tempFolder({ 'a.json': readText(file).replace('"a.ts"', '"../a.ts"') });
  await expect(agentFrom(`replay:${folder}`)).rejects.toThrow(/Expected a path inside the workspace/);
});

test.each([
  ['cluade', /Unknown agent driver "cluade"/],
  ['command:', /needs a command line/],
  ['replay:missing', /no recordings in/],
])('the agent "%s" is refused', async (spec, message) => {
  await expect(agentFrom(spec)).rejects.toThrow(message);
});

test("a command's fingerprint follows its script, and it is told what it may cost", async () => {
  const create = (script) =>
    createAgent('command:sh agent.sh', { baseFolder: tempFolder({ 'agent.sh': script }) });
  const [agent, copy, edited] = await Promise.all(
    ['echo $VIBEGATE_MAX_COST', 'echo $VIBEGATE_MAX_COST', 'true'].map(create),
  );
  expect([copy.fingerprint === agent.fingerprint, edited.fingerprint === agent.fingerprint]).toEqual([
    true,
    false,
  ]);
  const { transcript } = await withRun({ root: tempFolder(), kind: 'run' }, (run) =>
    runTrial(agent, { key: { role: 'builder' }, task: '', run, timeoutMs: 20_000, maxCost: 1.5 }),
  );
  expect(transcript).toBe('1.5000');
});
