import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { TOKENS } from './model-protocols.ts';
import { COMMAND, type Scenario } from './scenarios.ts';

export interface Expectation {
  /** Also names its captured stream. */
  readonly name: string;
  readonly scenario: Scenario;
  /** Fields of the record, from the real program and from its captured stream alike. */
  readonly record: object;
  /** Left out of the real test to keep that short, unless it is capturing. */
  readonly isCaptureOnly?: boolean;
}

const DRIVERS = ['claude', 'codex', 'gemini', 'opencode'] as const;
/** Each answer at Sonnet's list prices: 300 fresh, 100 cache-written, 600 cached and 50 output tokens. */
const CLAUDE_ANSWER_COST = (300 * 3 + 100 * 3.75 + 600 * 0.3 + 50 * 15) / 1e6;

function usage(answers: number, cost?: number) {
  return {
    inputTokens: answers * TOKENS.input,
    cachedInputTokens: answers * TOKENS.cached,
    outputTokens: answers * TOKENS.output,
    cost: cost === undefined ? null : expect.closeTo(cost, 8),
  };
}

function failure(reason: RegExp, isOutage: boolean) {
  return {
    outcome: 'errored',
    reason: expect.stringMatching(reason),
    outage: isOutage ? expect.any(String) : undefined,
    commands: [],
    usage: null,
  };
}

const completed = { outcome: 'completed', reason: null, outage: undefined, commands: [COMMAND] };

export const SUCCESSES: Expectation[] = DRIVERS.map((driver) => ({
  name: `${driver}-completed`,
  scenario: { driver },
  record: { ...completed, usage: usage(3, driver === 'claude' ? 3 * CLAUDE_ANSWER_COST : undefined) },
}));

export const OTHER_ENDINGS: Expectation[] = [
  ...DRIVERS.flatMap((driver): Expectation[] => [
    {
      name: `${driver}-401`,
      scenario: { driver, failure: 401 },
      record: failure(/refused the key.*not valid/, false),
    },
    { name: `${driver}-429`, scenario: { driver, failure: 429 }, record: failure(/busy or down/, true) },
    {
      name: `${driver}-404`,
      scenario: { driver, failure: 404 },
      record: failure(/the model or the base URL is unknown/, false),
      isCaptureOnly: true,
    },
    {
      name: `${driver}-503`,
      scenario: { driver, failure: 503 },
      record: failure(/busy or down/, true),
      isCaptureOnly: true,
    },
    {
      name: `${driver}-refused`,
      scenario: { driver, failure: 'refused' },
      record: failure(/busy or down/, true),
      isCaptureOnly: true,
    },
  ]),
  {
    name: 'claude-budget',
    scenario: { driver: 'claude', maxCost: 1.5 * CLAUDE_ANSWER_COST },
    record: {
      outcome: 'limited',
      reason: 'it reached its limit on cost',
      usage: usage(2, 2 * CLAUDE_ANSWER_COST),
    },
  },
  {
    name: 'claude-unpriced',
    scenario: { driver: 'claude', spec: 'claude:scripted' },
    record: { ...completed, usage: usage(3), model: 'scripted' },
    isCaptureOnly: true,
  },
  {
    name: 'gemini-auto',
    scenario: { driver: 'gemini', spec: 'gemini' },
    record: { ...completed, model: expect.stringMatching(/^gemini-.*pro/) },
    isCaptureOnly: true,
  },
  {
    name: 'gemini-loop',
    scenario: { driver: 'gemini', isLooping: true },
    record: { outcome: 'limited', reason: expect.stringMatching(/Loop detected/) },
    isCaptureOnly: true,
  },
  {
    name: 'opencode-priced',
    scenario: { driver: 'opencode', spec: 'opencode:anthropic/claude-sonnet-4-6' },
    record: { ...completed, usage: usage(3, 3 * CLAUDE_ANSWER_COST) },
    isCaptureOnly: true,
  },
];

export function streamFile(name: string) {
  return fileURLToPath(new URL(`streams/${name}.txt`, import.meta.url));
}
