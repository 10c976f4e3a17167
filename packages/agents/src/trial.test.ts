import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { withRun } from '@vibegate/runs';
import { readTree } from '@vibegate/runs/internal';
import { describe, expect, test } from 'vitest';
import { git, readText, tempFolder, tempRepository, writeFiles } from '../../../testing/folders.ts';
import { commandAgent } from './command.ts';
import { createAgent, runTrial, withRecorder } from './index.ts';
import { withRetries } from './retries.ts';
import { findSecrets, redactingStream, redactSecrets } from './secrets.ts';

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
const SECRET = 'dummy-key-0123456789';
const DONE = { outcome: 'completed', reason: null, transcript: '' };
const DOWN = { outcome: 'errored', reason: 'no', transcript: 'down', outage: 'a rate limit' };
const usageOf = (cost) => ({ inputTokens: 10, cachedInputTokens: null, outputTokens: 1, cost });
const scripted = (run, more = {}) => ({ name: 'scripted', isReplay: false, run, ...more });
const command = (line, options = {}) => commandAgent(line, { baseFolder: tempFolder(), ...options });
const savedTranscript = (run) => readText(run.folder, 'transcript.txt');

function trial(agent, { starter = {}, prepare, root = tempFolder(), runWith, ...request } = {}) {
  return withRun({ root, kind: 'trial' }, async (run) => {
    writeFiles(run.workspace, starter);
    prepare?.(run);
    const asked = { key: KEY, task: 'Task', run: { ...run, ...runWith }, timeoutMs: 20_000, ...request };
    return { ...(await runTrial(agent, asked)), saved: savedTranscript(run) };
  });
}

describe('the transcript', () => {
  test('is on disk while the agent works', async () => {
    const agent = scripted(async ({ run, onTranscript }) => {
      onTranscript('first');
      return { ...DONE, model: savedTranscript(run) };
    });
    expect(await trial(agent)).toMatchObject({ model: 'first' });
  });

  test.each([
    [[], 'one two', 'one two'],
    [['one'], 'one two', 'one two'],
    [['one ', 'two\n'], 'one two', 'one two\n'],
    [['one'], 'summary', 'one\nsummary'],
  ])('is whole when %j is streamed and %j returned', async (pieces, transcript, saved) => {
    const agent = scripted(async ({ onTranscript }) => {
      for (const piece of pieces) onTranscript(piece);
      return { ...DONE, transcript };
    });
    expect(await trial(agent)).toMatchObject({ saved });
  });

  test('outlasts an agent that throws, and the error holds no secret', async () => {
    const root = tempFolder();
    const fail = async ({ onTranscript }) => {
      onTranscript('so far: dummy');
      throw new Error(`Bad ${SECRET}`);
    };
    await expect(trial(scripted(fail, { secrets: [SECRET] }), { root })).rejects.toThrow('Bad [redacted]');
    expect(readText(root, readdirSync(root)[0], 'transcript.txt')).toBe(
      'so far: dummy\n[stopped by Error: Bad [redacted]]\n',
    );
  });
});

test.each([
  [async () => ({ ...DONE, outcome: 'limited', reason: `Late ${SECRET}` }), 'limited', 'Late [redacted]'],
  [async ({ run }) => (writeFiles(run.workspace, { 'a.ts': SECRET }), DONE), 'errored', 'a.ts holds its key'],
])("the run's record says how its agent ended: %#", async (work, outcome, reason) => {
  const root = tempFolder();
  await trial(scripted(work, { secrets: [SECRET] }), { root });
  expect(JSON.parse(readText(root, readdirSync(root)[0], 'run.json'))).toMatchObject({
    phase: 'done',
    agent: { outcome, reason: expect.stringContaining(reason) },
  });
});

describe('secrets', () => {
  test('are redacted however the stream is cut, and with colours inside them', () => {
    const secrets = ['abababab', 'abababab-longer', 'two\n"lines"'];
    const coloured = 'ab\x1b[01;31m\x1b[Kab\x1b(B\x1b[mabab';
    const text = `x abababab-longer abababababababab aba ${JSON.stringify([secrets[2], coloured])} ${coloured} ab\x1b[mab`;
    expect(redactSecrets(text, secrets)).toBe(
      'x [redacted] [redacted][redacted] aba ["[redacted]","[redacted]"] [redacted] ab\x1b[mab',
    );
    for (let size = 1; size <= text.length; size++) {
      let output = '';
      const stream = redactingStream(secrets, (piece) => (output += piece));
      for (let at = 0; at < text.length; at += size) stream.write(text.slice(at, at + size));
      stream.end();
      expect(output).toBe(redactSecrets(text, secrets));
    }
  });

  test('do not include short values or plain settings', () => {
    const plain = {
      DEBUG: '1',
      AWS_REGION: 'eu-central-1',
      MY_MODEL: 'some/model-4:8b',
      NODE_ENV: 'production',
      LAYOUT: 'vertical',
    };
    const proxy = 'http://me:long-password@proxy.test';
    expect(findSecrets({ ...plain, MODEL_KEY: 'sk-12345', OTHER: 'who-knows', HTTPS_PROXY: proxy })).toEqual([
      'sk-12345',
      'who-knows',
      proxy,
      'long-password',
    ]);
  });

  test('in code make the trial errored, since the redacted code would be blamed on the agent', async () => {
    const options = { passEnv: ['API_KEY'], env: { API_KEY: 'placeholder' } };
    const folder = tempFolder();
    const agent = withRecorder(command(`echo '<input placeholder="a" />' > a.tsx`, options), folder);
    expect(await trial(agent)).toMatchObject({
      outcome: 'errored',
      reason: expect.stringMatching(/^a.tsx holds/),
    });
    expect(JSON.parse(readText(folder, readdirSync(folder)[0])).outcome).toBe('errored');
    expect(await trial(command('env > notes.txt', options))).toMatchObject({ outcome: 'completed' });
  });

  test('reach no part of the result or the recording', async () => {
    const folder = tempFolder();
    const line = `echo $K | tee a.ts $K.ts; printf "\\377$K" > b.bin; echo "{\\"commands\\":[\\"$K\\"]}" > $VIBEGATE_REPORT`;
    const result = await trial(withRecorder(command(line, { passEnv: ['K'], env: { K: SECRET } }), folder));
    expect(result).toMatchObject({ saved: '[redacted]', commands: ['[redacted]'] });
    const saved = readText(folder, readdirSync(folder)[0]);
    expect(JSON.stringify(result) + saved).not.toContain(SECRET);
    expect(atob(JSON.parse(saved).changes.find(({ base64 }) => base64).base64)).toBe('\xFF[redacted]');
  });
});

describe('the guide', () => {
  const OTHERS = {
    'AGENTS.md': 'a',
    'src/CLAUDE.md': 'b',
    '.claude/CLAUDE.md': 'c',
    '.cursor/rules/x.mdc': 'd',
  };
  async function seenBy(guideFile, options) {
    let seen;
    const look = async ({ run }) => {
      seen = Object.fromEntries(
        [...(await readTree(run.workspace))].map(([path, text]) => [path, `${text}`]),
      );
      return DONE;
    };
    expect((await trial(scripted(look, { guideFile }), options)).files).toEqual({});
    return seen;
  }

  test.each(['CLAUDE.md', 'AGENTS.md', '.cursor/rules/guide.mdc'])('is only in %s', async (file) => {
    const starter = { ...OTHERS, 'README.md': 'Guide', 'a.ts': 'code' };
    expect(await seenBy(file, { starter, guide: 'README.md' })).toEqual({ [file]: 'Guide', 'a.ts': 'code' });
  });

  test('leaves a page that only a system which ignores case would take for instructions', async () => {
    const starter = { 'docs/Context.md': 'Page' };
    const ignoresCase = existsSync(join(tempFolder(starter), 'docs/CONTEXT.md'));
    expect(await seenBy('CLAUDE.md', { starter, guide: 'README.md' })).toEqual(ignoresCase ? {} : starter);
  });

  test('may be missing, and nothing is moved without one or for an agent that loads none', async () => {
    expect(await seenBy('CLAUDE.md', { starter: OTHERS, guide: 'README.md' })).toEqual({});
    expect(await seenBy('CLAUDE.md', { starter: OTHERS })).toEqual(OTHERS);
    expect(await seenBy(undefined, { starter: OTHERS, guide: 'AGENTS.md' })).toEqual(OTHERS);
  });

  test('is read through links, and nothing outside the workspace changes', async () => {
    const outside = tempFolder({ 'AGENTS.md': 'Guide', 'CLAUDE.md': 'Mine' });
    const prepare = ({ workspace }) => {
      symlinkSync(outside, join(workspace, 'docs'));
      symlinkSync(outside, join(workspace, '.claude'));
      symlinkSync(join(outside, 'CLAUDE.md'), join(workspace, 'CLAUDE.md'));
      symlinkSync('real.md', join(workspace, 'link.md'));
    };
    expect(await seenBy('CLAUDE.md', { prepare, guide: 'docs/AGENTS.md' })).toEqual({ 'CLAUDE.md': 'Guide' });
    const starter = { 'real.md': 'Real' };
    expect(await seenBy('CLAUDE.md', { prepare, starter, guide: 'link.md' })).toEqual({
      'CLAUDE.md': 'Real',
    });
    expect([readText(outside, 'AGENTS.md'), readText(outside, 'CLAUDE.md')]).toEqual(['Guide', 'Mine']);
  });
});

test('a workspace that was swapped for a link is not read', async () => {
  const outside = tempFolder({ 'private.ts': 'private' });
  const folder = tempFolder();
  const result = await trial(
    withRecorder(command(`cd ..; rm -r workspace; ln -s '${outside}' workspace`), folder),
  );
  expect([result.outcome, result.files]).toEqual(['errored', {}]);
  expect(JSON.parse(readText(folder, readdirSync(folder)[0])).changes).toEqual([]);
});

test('a file of absurd size makes a trial limited, unless the starter came with it', async () => {
  const result = await trial(withRecorder(command('head -c 6000000 /dev/zero > a.ts'), tempFolder()));
  expect([result.outcome, result.files]).toEqual(['limited', {}]);
  const starter = { 'photo.png': 'x'.repeat(6_000_000) };
  expect((await trial(command('printf a > a.ts'), { starter })).files).toEqual({ 'a.ts': 'a' });
});

describe('a command', () => {
  test.each([
    ['/no/missing.sh --flag', /missing.sh, which does not exist/],
    ['node /no/missing.mjs', /missing.mjs, which does not exist/],
    ['./plain.sh', /not an executable file/],
    ['./windows.sh', /Windows line ends/],
    ['bash windows.sh', /Windows line ends/],
  ])('%s is refused at once', (line, message) => {
    const baseFolder = tempFolder({ 'plain.sh': '' });
    writeFileSync(join(baseFolder, 'windows.sh'), '#!/bin/sh\r\ntrue\r\n', { mode: 0o755 });
    expect(() => command(line, { baseFolder })).toThrow(message);
  });

  test.each([
    'A=b/c env',
    './missing.sh || true',
    '~/agent',
    './agent-$A',
    'node -e 1',
    'node agent',
    'node_modules/.bin/agent',
    'node node_modules/agent/cli.js',
    '(./a)',
  ])('%s is left to the shell', (line) => {
    expect(() => command(line)).not.toThrow();
  });

  test("may come from the workspace's packages, and stops the night if it is nowhere", async () => {
    const agent = command('local-agent --go');
    const starter = { 'node_modules/.bin/local-agent': '#!/bin/sh\necho ran' };
    const prepare = ({ workspace }) => chmodSync(join(workspace, 'node_modules/.bin/local-agent'), 0o755);
    expect(await trial(agent, { starter, prepare })).toMatchObject({ transcript: 'ran' });
    await expect(trial(agent)).rejects.toThrow(/local-agent is not on the PATH/);
  });

  test('may be a script of the starter project, and stops the night if it is nowhere', async () => {
    const agent = command('sh tools/agent.sh');
    expect(await trial(agent, { starter: { 'tools/agent.sh': 'echo ran' } })).toMatchObject({
      transcript: 'ran',
    });
    await expect(trial(agent)).rejects.toThrow(
      /agent.sh does not exist, .* no tools\/agent.sh in the starter/,
    );
    const starterFolders = [tempFolder(), tempFolder({ 'tools/agent.sh': '' })];
    for (const line of ['sh tools/agent.sh', 'local-agent']) command(line, { starterFolders });
    expect(() => command('sh tools/other.sh', { starterFolders })).toThrow(/in any starter project/);
  });

  test('has only its script shown in the sandbox, and is told how to show more', async () => {
    const baseFolder = tempFolder({ 'agent.js': '', 'prompts.json': '' });
    const shown = [];
    const exec = async (_, { readable }) => {
      shown.push(readable.filter((path) => path.startsWith(baseFolder)));
      return { outcome: 'errored', reason: 'it exited with status 1', output: "Cannot find module './x'" };
    };
    const play = (line, isSandboxed) =>
      trial(command(line, { baseFolder }), { runWith: { exec, isSandboxed } });
    expect(await play('node agent.js', true)).toMatchObject({
      isSandboxed: true,
      reason: expect.stringContaining('sandbox.readable'),
    });
    expect(await play('node .', false)).toMatchObject({ reason: 'it exited with status 1' });
    await play(`A=1 node --no-warnings '${baseFolder}/agent.js' ${baseFolder}/prompts.json`, true);
    expect(shown).toEqual([[join(baseFolder, 'agent.js')], [], [join(baseFolder, 'agent.js')]]);
  });

  test.each([
    [`echo '{"usage":{"cost":0.5},"model":"m"}' >`, { usage: { cost: 0.5, inputTokens: null }, model: 'm' }],
    [`echo '{"usage":{"cost":-1},"version":"2"}' >`, { usage: null, version: '2' }],
    [`echo '{"model":' >`, {}],
    [`echo '{"model":"m"}' > r; ln -s $PWD/r`, {}],
    ['mkfifo', {}],
  ])('reports with %s FILE', async (line, reported) => {
    const result = await trial(command(`${line} $VIBEGATE_REPORT`));
    expect(result).toMatchObject({ outcome: 'completed', ...reported });
    expect(result.model ?? null).toBe(reported.model ?? null);
  });
});

describe('retries', () => {
  test('are visible and end as errored, with the usage of every try', async () => {
    const lines = [];
    const agent = command(`echo try; echo '{"usage":{"cost":1}}' > $VIBEGATE_REPORT; exit 75`);
    const result = await trial(
      withRetries(agent, { retryDelaysMs: [0, 0], log: (line) => lines.push(line) }),
    );
    expect(result).toMatchObject({
      outcome: 'errored',
      reason: 'it reported an outage (status 75), also after 2 retries',
      usage: { cost: 3 },
      saved: expect.stringMatching(/^try\s+\[.*retry 1 of 2.*\s+try\s+\[.*retry 2 of 2.*\s+try$/),
    });
    expect(lines).toHaveLength(2);
  });

  test('are not given to another failure, or beyond the cap on money', async () => {
    const caps = [];
    const play = (result) => {
      const agent = scripted(async ({ maxCost }) => (caps.push(maxCost), result));
      return trial(withRetries(agent, { retryDelaysMs: [0, 0, 0] }), { maxCost: 3 });
    };
    expect(await play({ ...DOWN, outage: undefined })).toMatchObject({ outcome: 'errored', reason: 'no' });
    expect(await play({ ...DOWN, usage: usageOf(2) })).toMatchObject({
      outcome: 'limited',
      usage: { cost: 4 },
    });
    expect(caps).toEqual([3, 3, 1]);
  });

  test('start from a fresh home and the worktree as it was', async () => {
    const repository = tempRepository({ 'a.md': 'a', 'bin/run': 'run' });
    const packages = tempFolder({ kept: 'kept' });
    const large = 'x'.repeat(4_100_000);
    const prepare = ({ workspace }) => {
      git(repository, 'worktree', 'add', '--quiet', '--detach', workspace);
      symlinkSync(packages, join(workspace, 'node_modules'));
      chmodSync(join(workspace, 'bin/run'), 0o755);
      writeFiles(workspace, { large });
    };
    const states = [];
    const agent = scripted(async ({ run: { workspace, home, scratch } }) => {
      states.push({
        git: git(workspace, 'status', '--short') + git(workspace, 'rev-parse', 'HEAD'),
        link: readlinkSync(join(workspace, 'node_modules')),
        mode: lstatSync(join(workspace, 'bin/run')).mode,
        isLargeWhole: readText(workspace, 'large') === large,
        home: readdirSync(home),
        hasLookups: existsSync(join(scratch, 'lookups.jsonl')),
      });
      if (states.length === 2) return DONE;
      writeFiles(workspace, { 'a.md': 'b', 'new/b.md': 'b', large: '', '../lookups.jsonl': '{}' });
      writeFiles(home, { memory: 'x' });
      git(workspace, 'commit', '--quiet', '--all', '--message=Half');
      chmodSync(join(workspace, 'new'), 0o500);
      return DOWN;
    });
    const result = await trial(withRetries(agent, { retryDelaysMs: [0] }), { prepare });
    expect([result.outcome, result.files]).toEqual(['completed', {}]);
    expect(states[1]).toEqual(states[0]);
    expect(readText(packages, 'kept')).toBe('kept');
  });
});

describe('a recording', () => {
  const replayOf = (folder) => createAgent(`replay:${folder}`, { baseFolder: folder });

  test('replays the whole record of an agent that edited its guide, but not the cost', async () => {
    const folder = tempFolder();
    const record = { commands: ['ls'], model: 'm', version: '1.2', isSandboxed: true };
    const edit = async ({ run }) => {
      writeFiles(run.workspace, { 'CLAUDE.md': 'Guide\nMore\n' });
      return { ...DONE, ...record, usage: usageOf(2) };
    };
    const traits = { fingerprint: '1.0', guideFile: 'CLAUDE.md', reportsCost: true, secrets: [SECRET] };
    const agent = withRecorder(withRetries(scripted(edit, traits), {}), folder);
    expect(agent).toMatchObject(traits);
    const options = { starter: { 'README.md': 'Guide\n' }, guide: 'README.md' };
    const { files } = await trial(agent, options);
    expect(await trial(await replayOf(folder), options)).toMatchObject({
      ...record,
      files,
      usage: usageOf(null),
    });

    await trial(withRecorder(command('true'), folder), { ...options, key: { ...KEY, repetition: 2 } });
    await expect(replayOf(folder)).rejects.toThrow(/one agent to a folder/);
  });

  test('that completed is set aside only when its own run is done again', async () => {
    const folder = tempFolder();
    const agent = withRecorder(
      scripted(async () => DONE),
      folder,
    );
    const identity = { key: 'work', reuse: () => undefined };
    const play = (root) =>
      withRun({ root, kind: 'trial', identity }, (run) => runTrial(agent, { key: KEY, task: '', run }));
    const [root, otherRoot] = [tempFolder(), tempFolder()];
    await play(root);
    await play(root);
    await expect(play(otherRoot)).rejects.toThrow(/never overwritten/);
    await expect(play(otherRoot)).rejects.toThrow(/never overwritten/);
    expect(readdirSync(join(folder, 'incomplete'))).toHaveLength(1);
  });

  test('that did not complete is set aside for the next try', async () => {
    const folder = tempFolder();
    for (const result of [DOWN, DOWN, DONE]) {
      await trial(
        withRecorder(
          scripted(async () => result),
          folder,
        ),
      );
    }
    expect(readdirSync(join(folder, 'incomplete'))).toHaveLength(2);
    expect(await trial(await replayOf(folder))).toMatchObject({ outcome: 'completed' });
  });
});
