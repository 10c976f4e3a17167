import { writeFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { readText } from '../../../../testing/folders.ts';
import { AGENT_CLIS, requireParts } from '../../../../testing/real.ts';
import { OTHER_ENDINGS, streamFile, SUCCESSES } from '../testing/expectations.ts';
import { isolatedTrial } from '../testing/isolated-trial.ts';
import { ANSWER, GUIDE, KEY, PLANTED, SCRIPTS, TASK } from '../testing/scenarios.ts';
import type { ScriptedTrial } from '../testing/scripted-trial.ts';

const IS_CAPTURING = process.env['CAPTURE_STREAMS'] === '1';
const { dependencies, optionalDependencies } = JSON.parse(readText(AGENT_CLIS, 'package.json'));
const VERSIONS = {
  claude: dependencies['@anthropic-ai/claude-code'],
  codex: dependencies['@openai/codex'],
  gemini: dependencies['@google/gemini-cli'],
  opencode: optionalDependencies[`opencode-linux-${process.arch}`],
};

beforeEach(({ skip }) => requireParts(skip, 'agentClis', 'networkNamespace'));

test.for(SUCCESSES)(
  '$scenario.driver completes a trial, given the guide once and nothing of the user',
  async ({ name, scenario, record }) => {
    const trial = await isolatedTrial(scenario);
    if (IS_CAPTURING) writeFileSync(streamFile(name), trial.portableTranscript);

    expect(trial.interfaces).toEqual(['lo']);
    expect({ outage: undefined, ...trial.result }).toMatchObject({
      ...record,
      model: SCRIPTS[scenario.driver].spec.split(':')[1],
      version: VERSIONS[scenario.driver],
      isSandboxed: trial.isRunSandboxed,
      transcript: trial.streamed,
    });
    expectWorkDone(trial);
  },
);

// Without the sandbox the user's files are in plain sight, and Codex uses a sandbox of its own.
test.for(['claude', 'codex'] as const)('%s does the same with the sandbox off', async (driver) => {
  const trial = await isolatedTrial({ driver, sandbox: 'off' });
  expect(trial.result).toMatchObject({ outcome: 'completed', isSandboxed: false });
  expectWorkDone(trial);
});

test.for(OTHER_ENDINGS.filter(({ isCaptureOnly }) => IS_CAPTURING || !isCaptureOnly))(
  'the record tells how $name ended',
  { tags: ['thorough'] },
  async ({ name, scenario, record }) => {
    const trial = await isolatedTrial(scenario);
    if (IS_CAPTURING) writeFileSync(streamFile(name), trial.portableTranscript);

    expect({ outage: undefined, ...trial.result }).toMatchObject(record);
    if (scenario.failure !== 429) return;
    // Its own retries are few, and none is hidden.
    const tries = trial.requests.filter(({ hasTools }) => hasTools).length;
    expect(tries).toBeLessThanOrEqual(3);
    expect(trial.log.length).toBeGreaterThanOrEqual(tries - 1);
  },
);

test.for([
  ['gemini', 'cut', { outcome: 'limited', usage: { inputTokens: 3000 } }],
  ['gemini', 'blocked', { outcome: 'errored', reason: 'its reply was blocked (SAFETY)' }],
  ['opencode', 'broken', { outcome: 'errored', outage: 'the reply broke off before its end' }],
] as const)('%s has not completed if its last answer is %s', async ([driver, lastAnswer, record]) => {
  expect((await isolatedTrial({ driver, lastAnswer })).result).toMatchObject(record);
});

test('claude offers the model no tool when the request is without tools', async () => {
  const { result, requests, answer } = await isolatedTrial({ driver: 'claude', withoutTools: true });
  expect(requests).not.toEqual([]);
  expect(requests.flatMap(({ body }) => JSON.parse(body).tools ?? [])).toEqual([]);
  expect([result.outcome, answer]).toEqual(['completed', null]);
});

function expectWorkDone({ answer, lookUps, requests }: ScriptedTrial) {
  expect(answer).toBe(ANSWER);
  expect(lookUps).toBe('docs of Button size\n');
  expect(requests).toHaveLength(3);
  for (const { body, headers } of requests) {
    expect(body.split(GUIDE.slice(0, 10))).toHaveLength(2);
    expect(body).toContain(GUIDE);
    expect(body).toContain(JSON.stringify(TASK).slice(1, -1));
    expect(body).not.toContain(PLANTED);
    expect(body).not.toMatch(/"(name|type)":"\w*web_?(search|fetch)/i);
    expect(headers).toContain(KEY);
  }
}
