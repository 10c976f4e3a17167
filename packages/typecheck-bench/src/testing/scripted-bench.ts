import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent, AgentRequest, AgentResult } from '@vibegate/agents';
import { readTree } from '@vibegate/runs/internal';
import type { Edits } from '../compiler/view.ts';
import { STRATEGIES } from '../context/choose-context.ts';
import { findTasks } from '../load/find-tasks.ts';
import { applyEdits, writeTree } from '../load/task-files.ts';
import type { BenchSettings } from '../settings.ts';

export const BROKEN = `import { prices } from './prices.ts';

export function total(): number {
  return prices;
}
`;
export const FIXED = BROKEN.replace(
  'return prices;',
  'return prices.reduce((sum, price) => sum + price, 0);',
);
export const PRICES = 'export const prices = [1, 2];\n';
export const TSCONFIG = JSON.stringify({
  compilerOptions: {
    strict: true,
    lib: ['es5'],
    types: [],
    module: 'preserve',
    allowImportingTsExtensions: true,
    noEmit: true,
  },
  include: ['src'],
});

function testOf(name: string): string {
  return `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from '../src/total.ts';

test('${name}', () => assert.equal(total(), 3));
`;
}

/** The files of a task named `sum`. */
export function sumTask(fields: object = {}): Record<string, string> {
  const grades = { signal: 'typecheck', locality: 'L1', obviousness: 'O1' };
  const hiddenTest = 'tsx test/hidden.test.ts';
  return {
    'sum/task.json': JSON.stringify({ version: 1, ...grades, summary: 'The answer', hiddenTest, ...fields }),
    'sum/project/package.json': '{"name":"sums","type":"module"}',
    'sum/project/tsconfig.json': TSCONFIG,
    'sum/project/src/total.ts': BROKEN,
    'sum/project/src/prices.ts': PRICES,
    'sum/project/src/other.ts': 'export const one = 1;\nexport const two = 2;\n',
    'sum/project/test/total.test.ts': testOf('adds up'),
    'sum/reference/src/total.ts': FIXED,
    'sum/hidden/test/hidden.test.ts': testOf('secretly adds up'),
  };
}

export function settingsFor(folder: string, overrides: Partial<BenchSettings> = {}): BenchSettings {
  return {
    name: 'sums',
    tasks: findTasks([folder]),
    strategies: STRATEGIES,
    repetitions: 1,
    steps: 1,
    callsPerStep: 5,
    concurrency: 2,
    timeoutMs: 60_000,
    testTimeoutMs: 120_000,
    caps: {},
    sandbox: { mode: 'auto' },
    runsFolder: join(folder, 'work/runs'),
    journalFolder: join(folder, 'work/journal'),
    resultsFolder: join(folder, 'work/bench'),
    ...overrides,
  };
}

export type Move = Partial<AgentResult> & { readonly edits?: Edits };

/** Stands in for the model, and remembers what it was given. */
export function scriptedAgent(script: (request: AgentRequest) => Move | Promise<Move>) {
  const seen: (AgentRequest & { files: string[] })[] = [];
  const agent: Agent = {
    name: 'scripted',
    isReplay: false,
    async run(request) {
      const { workspace } = request.run;
      seen.push({ ...request, files: [...(await readTree(workspace)).keys()] });
      const { edits = {}, ...result } = await script(request);
      for (const path of Object.keys(edits)) rmSync(join(workspace, path), { force: true });
      writeTree(workspace, applyEdits(new Map(), edits));
      return { outcome: 'completed', reason: null, transcript: '', ...result };
    },
  };
  return { agent, seen };
}
