import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readText, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { openChecker } from '../index.ts';

const project = mkdtempSync(join(tmpdir(), 'members-'));
writeFiles(project, {
  'tsconfig.json': '{ "compilerOptions": { "lib": ["es2023"], "module": "preserve", "strict": true } }',
  'node_modules/jobs/package.json': JSON.stringify({
    name: 'jobs',
    exports: {
      '.': './index.d.ts',
      './log': './log.d.cts',
      './store': './store.d.ts',
      './zones': './zones.d.ts',
    },
  }),
  'node_modules/jobs/index.d.ts': `
    export interface Receipt { id: string }
    export class Queue {
      constructor(options?: { limit?: number });
      static open(name: string): Queue;
      size: number;
      name(text: string): this;
      add(job: string, options?: { delay?: number }): Promise<Receipt>;
      stats(): { waiting: number };
      last: Receipt & { at: number };
      each(visit: (receipt: Receipt) => void): void;
    }
    export const queue: Queue;
    export function cron(parts: TemplateStringsArray): string;`,
  'node_modules/jobs/log.d.cts': `
    declare function createLog(options?: { level?: string }): createLog.Log;
    declare namespace createLog { type Log = { info(text: string): void } & { child(): Log } }
    export = createLog;`,
  'node_modules/jobs/store.d.ts': 'export default class Store { read(key: string): string }',
  'node_modules/jobs/zones.d.ts': 'declare const zones: string[]; export default zones;',
});
const checker = await openChecker({ project, library: 'jobs' });
afterAll(async () => {
  await checker[Symbol.asyncDispose]();
  rmSync(project, { recursive: true });
});

const check = (code) =>
  checker.check({ 'src/main.ts': `import { Queue, queue, cron } from 'jobs';\n${code}` });

test.concurrent.each([
  ['new Queue({ max: 1 });', 'bad-call:Queue'],
  ['new Queue().add("a", { wait: 1 });', 'bad-call:Queue.add'],
  ['queue.add("a", { wait: 1 });', 'bad-call:Queue.add'],
  ['Queue.open("a").name("b").add("a", { wait: 1 });', 'bad-call:Queue.add'],
  ['function f(given?: Queue) { given?.add(); }', 'bad-call:Queue.add'],
  ['queue.push("a");', 'TS2339:Queue.push'],
  ['const mine = new Queue().name("a"); mine.push("a");', 'TS2339:Queue.push'],
  ['Queue.create();', 'unknown-export:jobs#Queue.create'],
  ['const { key } = await queue.add("a");', 'TS2339:Receipt.key'],
  ['queue.each((receipt) => receipt.key);', 'TS2339:Receipt.key'],
  ['const stats = new Queue().stats(); stats.done;', 'TS2339:Queue.stats.done'],
  ['new Queue().last.key;', 'TS2339:Receipt.key'],
  ['const mine = new Queue(); mine.size = "";', 'TS2322:Queue.size'],
  ['import make from "jobs/log"; make({ depth: 1 });', 'bad-call:createLog'],
  ['import make = require("jobs/log"); make({ depth: 1 });', 'bad-call:createLog'],
  ['import make from "jobs/log"; make().child().say("a");', 'TS2339:Log.say'],
  ['import Mine from "jobs/store"; new Mine().read(1);', 'bad-call:Store.read'],
])('%s gives %s, which is about the library', async (code, signature) => {
  expect((await check(code)).findings).toMatchObject([{ signature, about: { name: expect.any(String) } }]);
});

test.concurrent.each(['class Mine { a = 1 } new Mine().b;', '(await queue.add("a")).id.nope;'])(
  "%s is the agent's own slip",
  async (code) => {
    expect((await check(code)).findings).toMatchObject([{ about: null }]);
  },
);

test.concurrent.each([
  ['const { id } = await queue.name("a").add("b");', ['Queue.add', 'Queue.name', 'Receipt.id']],
  ['const mine = new Queue(); mine.size; mine.add;', ['Queue', 'Queue.size']],
  ['export default cron`daily`;', ['cron']],
  ['export default class extends Queue {}', ['Queue']],
  ['import make = require("jobs/log"); make().info("a");', ['Log.info', 'createLog']],
  ['import zones from "jobs/zones"; export default zones;', ['zones']],
  ['import make from "jobs/log"; import Store from "jobs/store"; export default [make, Store, Queue];', []],
])('%s uses %j', async (code, uses) => {
  expect((await check(code)).uses).toEqual(uses);
});

test.concurrent.each([
  ['new Queue().push("a");', []],
  ['const mine = new Queue(); (mine as any).push("a");', ['Queue']],
  ['const mine = new Queue(); mine.add("a", { wait: 1 } as any);', ['Queue.add']],
])('%s masks %j', async (code, masked) => {
  expect((await check(code)).masked).toEqual(masked);
});

test.each(['app', 'jobs/example'])(
  'a linked library gives the same signatures, from a project in %s',
  async (folder) => {
    const root = tempFolder({
      'jobs/package.json': readText(project, 'node_modules/jobs/package.json'),
      'jobs/index.d.ts': readText(project, 'node_modules/jobs/index.d.ts'),
      [`${folder}/tsconfig.json`]: readText(project, 'tsconfig.json'),
    });
    mkdirSync(join(root, folder, 'node_modules'));
    symlinkSync(join(root, 'jobs'), join(root, folder, 'node_modules/jobs'));
    await using linked = await openChecker({ project: join(root, folder), library: 'jobs' });

    const { findings } = await linked.check({
      'src/all.ts': "export * from 'jobs';",
      'src/main.ts': `import { Queue } from './all';
      Queue.open('a').push('a');
      class Mine {}
      new Mine().push('a');`,
    });
    expect(findings.map(({ signature }) => signature)).toEqual(['TS2339:Queue.push', 'TS2339:push']);
  },
);
