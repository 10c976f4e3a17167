import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readText } from '../../../../testing/folders.ts';
import { OTHER_ENDINGS, streamFile, SUCCESSES } from '../testing/expectations.ts';
import { parseClaude } from './claude-parser.ts';
import { parseCodex } from './codex-parser.ts';
import { parseCursor } from './cursor-parser.ts';
import { parseGemini } from './gemini-parser.ts';
import { judge, type Exit } from './judge.ts';
import { parseOpencode } from './opencode-parser.ts';
import { watchStream } from './watch-stream.ts';

const PARSERS = {
  claude: parseClaude,
  codex: parseCodex,
  cursor: parseCursor,
  gemini: parseGemini,
  opencode: parseOpencode,
};
const EXITED: Exit = { outcome: 'completed', reason: null, isTimedOut: false };
const CRASHED: Exit = { outcome: 'errored', reason: 'it exited with status 1', isTimedOut: false };
const TIMED_OUT: Exit = { outcome: 'limited', reason: 'it ran for more than 9 s', isTimedOut: true };

function parse(driver: keyof typeof PARSERS, pieces: (string | object)[], exit = EXITED, maxCost?: number) {
  const stream = watchStream(PARSERS[driver](), { graceMs: 60_000, maxCost });
  for (const piece of pieces) {
    stream.write(typeof piece === 'string' ? piece : `${JSON.stringify(piece)}\n`, 'stdout');
  }
  const state = stream.end();
  const { commands, usage, model } = state;
  return { outage: undefined, ...judge(state, exit), commands, usage, model, isStopped: stream.stop.aborted };
}

const captured = (name: string) => readText(streamFile(name));
const lines = (name: string) => captured(name).split(/(?<=\n)/);

test.for([...SUCCESSES, ...OTHER_ENDINGS])(
  '$name gives its record, whatever the exit status',
  ({ name, scenario, record }) => {
    for (const exit of [EXITED, CRASHED, TIMED_OUT]) {
      expect(parse(scenario.driver, [captured(name)], exit)).toMatchObject(record);
    }
  },
);

test.for(SUCCESSES)('$name is not completed if it is cut off anywhere', ({ name, scenario }) => {
  const whole = lines(name);
  const lastEvent = whole.findLastIndex((line) => line.startsWith('{'));
  for (let count = 0; count <= lastEvent; count++) {
    const cut = [...whole.slice(0, count), whole[count]?.slice(0, 30) ?? ''];
    expect(parse(scenario.driver, cut)).toMatchObject({ outcome: 'errored', outage: undefined });
    expect(parse(scenario.driver, cut, TIMED_OUT).outcome).toBe('limited');
  }
});

test.for(SUCCESSES)(
  '$name reads the same in any pieces, and with garbage between its lines',
  ({ name, scenario }) => {
    const types = [
      'system',
      'assistant',
      'result',
      'init',
      'error',
      'tool_use',
      'step_finish',
      'item.started',
      'turn.failed',
    ];
    const garbage = fc.oneof(
      fc.string(),
      fc.json({ maxDepth: 2 }),
      fc.constantFrom(...types).map((type) => JSON.stringify({ type, message: null, part: [], item: 1 })),
    );
    const expected = parse(scenario.driver, [captured(name)]);
    fc.assert(
      fc.property(fc.array(garbage, { minLength: 1 }), fc.integer({ min: 1, max: 500 }), (junk, size) => {
        const text = lines(name)
          .map((line, index) => `${line}${junk[index % junk.length]}\n`)
          .join('');
        const pieces = text.match(new RegExp(`.{1,${size}}`, 'gs')) ?? [];
        expect(parse(scenario.driver, pieces)).toEqual(expected);
      }),
      { seed: 5, numRuns: 30 },
    );
  },
);

test('a limit on output or disk holds even after a proper ending', () => {
  const exit: Exit = { outcome: 'limited', reason: 'it wrote too much', isTimedOut: false };
  expect(parse('codex', [captured('codex-completed')], exit)).toMatchObject({
    outcome: 'limited',
    reason: exit.reason,
  });
});

test('time that runs out during a retry is an outage, but not once the agent is back at work', () => {
  const retry = { type: 'system', subtype: 'api_retry', error_status: 529, error: 'overloaded' };
  const work = { type: 'assistant', message: { content: [] } };
  expect(parse('claude', [retry], TIMED_OUT)).toMatchObject({
    outcome: 'errored',
    outage: 'status 529 (overloaded)',
  });
  expect(parse('claude', [retry, work], TIMED_OUT)).toMatchObject({ outcome: 'limited', outage: undefined });
});

test.for([
  ['unexpected status 400 Bad Request: rate_limit is not a parameter', false],
  ['unexpected status 429: insufficient_quota', false],
  ['The file has 503 lines.', false],
  ['stream disconnected before completion', true],
  ['unexpected status 529', true],
] as const)('whether "%s" is an outage: %s', ([message, isOutage]) => {
  const { outcome, outage } = parse('codex', [{ type: 'turn.failed', error: { message } }]);
  expect({ outcome, outage }).toEqual({ outcome: 'errored', outage: isOutage ? message : undefined });
});

test('a limit on turns is limited', () => {
  expect(parse('claude', [{ type: 'result', subtype: 'error_max_turns', is_error: true }]).outcome).toBe(
    'limited',
  );
  const error = { message: 'Reached max session turns for this session.' };
  expect(parse('gemini', [{ type: 'result', status: 'error', error }]).outcome).toBe('limited');
});

test("Gemini's status counts even when it arrives after the result", () => {
  const stream = lines('gemini-429');
  const events = stream.filter((line) => line.startsWith('{'));
  expect(parse('gemini', [...events, ...stream.filter((line) => !events.includes(line))]).outage).toMatch(
    /429/,
  );
});

test.for([
  [`/bin/zsh -lc 'echo '"'"'a b'"'"`, `echo 'a b'`],
  ['bash -c ls', 'ls'],
  ['bash -c ls more', 'bash -c ls more'],
  ['rg Button', 'rg Button'],
])("Codex's %s is recorded as %s", ([command, recorded]) => {
  const item = { id: '1', type: 'command_execution', command };
  expect(parse('codex', [{ type: 'item.started', item }]).commands).toEqual([recorded]);
});

test('tokens that the endpoint never gave are not reported as 0', () => {
  const usage = { input_tokens: 0, cached_input_tokens: 0, output_tokens: 0 };
  expect(parse('codex', [{ type: 'turn.completed', usage }])).toMatchObject({
    outcome: 'completed',
    usage: null,
  });
  const tokens = { input: 0, output: 0, reasoning: 0, cache: { read: 0, write: 0 } };
  expect(
    parse('opencode', [{ type: 'step_finish', part: { reason: 'stop', tokens, cost: 0 } }]).usage,
  ).toBeNull();
});

test('opencode has not finished when a step that called a tool says stop', () => {
  const firstStep = lines('opencode-completed').slice(0, 3).join('');
  expect(firstStep).toContain('"tool-calls"');
  expect(parse('opencode', [firstStep.replace('"tool-calls"', '"stop"')]).outcome).toBe('errored');
});

test('opencode is ended at the limit on cost, or on its third failed request, but not by its last step', () => {
  const stream = [captured('opencode-priced')];
  expect(parse('opencode', stream, CRASHED, 0.003)).toMatchObject({ outcome: 'limited', isStopped: true });
  expect(parse('opencode', stream, EXITED, 0.005)).toMatchObject({ outcome: 'completed', isStopped: false });
  expect(parse('opencode', [captured('opencode-429')]).isStopped).toBe(true);
  expect(parse('opencode', lines('opencode-429').slice(0, 2)).isStopped).toBe(false);
});

test("Cursor's input tokens are reported only when none is cached", () => {
  const usageWith = (cacheReadTokens: number) =>
    parse('cursor', [
      {
        type: 'result',
        subtype: 'success',
        is_error: false,
        usage: { inputTokens: 90, outputTokens: 5, cacheReadTokens },
      },
    ]).usage;
  expect(usageWith(0)).toEqual({ inputTokens: 90, cachedInputTokens: 0, outputTokens: 5, cost: null });
  expect(usageWith(40)).toEqual({ inputTokens: null, cachedInputTokens: 40, outputTokens: 5, cost: null });
});
