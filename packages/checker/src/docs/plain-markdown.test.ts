import { expect, test } from 'vitest';
import { openUiChecker } from '../testing/ui-project.ts';

const checker = await openUiChecker({
  'node_modules/ui/index.d.ts': `
    export interface Options { limit?: number; timeout?: number; retries?: number; order?: 'fifo' | 'lifo' }
    export interface Job { id: string; priority: number }
    export class Queue {
      constructor(options?: Options);
      add(name: string): Job;
      pause(): void;
      close(): Promise<void>;
      each<Item = Job>(visit: (item: Item) => void): void;
      watch(visit: (job: Job) => void): void;
    }
    export function createQueue(options?: Options): Queue;
    export function drain(queue: Queue): void;`,
});
const audit = (...pages) => checker.auditDocs(pages.map((text, index) => ({ name: `${index}.md`, text })));
const driftsIn = async (...pages) =>
  (await audit(...pages)).drifts.map(({ source, quote }) => `${source} ${quote}`);
const fence = (...lines) => `\`\`\`js\n${lines.join('\n')}\n\`\`\`\n\n`;
const headings = (...titles) => titles.map((title) => `### ${title}\n\n`).join('');
const items = (...names) => names.map((name) => `- \`${name}\`: What it does.\n`).join('');
const rows = (...names) => `| Option | Use |\n|-|-|\n${names.map((name) => `| ${name} | Any |\n`).join('')}`;
const OPTIONS = ['limit', 'timeout', 'retries'];
const MAKE = "const queue = require('ui').createQueue();";

test.for([
  ['a list', items(...OPTIONS, 'delay'), '0.md:4 delay: What it does.'],
  ['a table', rows(...OPTIONS, '`options.delay`'), '0.md:6 options.delay | Any'],
  ['a run of headings', headings(...OPTIONS, 'delay'), '0.md:7 delay'],
])('an option that the types lack is found in %s', async ([, text, drift]) => {
  expect(await audit(text)).toMatchObject({ compared: { options: 4 } });
  expect(await driftsIn(text)).toEqual([drift]);
});

test.for([
  ['is too short to tell whose it is', items('limit', 'timeout', 'delay')],
  ['is mostly of other names', items(...OPTIONS, 'red', 'green')],
  ['has a name from another type', items(...OPTIONS, 'priority')],
  ['shows an option as removed', rows(...OPTIONS, '~~delay~~', 'wait (deprecated)')],
  ['stands under a heading about old options', `## Legacy options\n\n${items(...OPTIONS, 'delay')}`],
  ['has fields under an option', `${items(...OPTIONS)}  - \`delay\`: A field.\n`],
])('a list that %s has no drift', async ([, text]) => {
  expect(await driftsIn(text)).toEqual([]);
});

test.for([
  ["a class's member", ['Queue#add(name)', 'Queue#flush()']],
  ["a variable's member", ['queue.add(name)', 'queue.flush()']],
  ["the package's member", ['ui.drain(queue)', 'ui.flush()']],
  ['a member with no owner', ['.add(name)', '.pause()', '.flush()']],
  ['a function', ['createQueue(options)', 'drain(queue)', 'flush()']],
])('a heading that presents %s is compared', async ([, titles]) => {
  expect(await driftsIn(headings(...titles))).toEqual([`0.md:${titles.length * 2 - 1} ${titles.at(-1)}`]);
});

test.for([
  ["another package's object", headings('app.listen()', 'app.use()')],
  ['a lone function', headings('onDone(job)')],
  ['a file', headings('queue.add(name)', 'queue.json')],
  ['a removed member', `${headings('Queue#flush()')}Removed in v2.`],
  ['a member that an example adds', headings('Queue#flush()') + fence('Queue.prototype.flush = () => {};')],
])('a heading about %s is no drift', async ([, text]) => {
  expect(await driftsIn(text)).toEqual([]);
});

test('a variable keeps its meaning in the next example, until the page gives it another', async () => {
  const use = fence('queue.flush();');
  expect(await driftsIn(fence(MAKE) + use)).toEqual(['0.md:6 queue.flush();']);
  expect(await driftsIn(fence(MAKE) + fence('const queue = other();') + use)).toEqual([]);
});

test('a variable means the same on another page only if the docs make a habit of it', async () => {
  const use = fence('queue.flush();');
  const [made, other] = [fence(MAKE), fence('const queue = other();')];
  expect(await driftsIn(use, made.repeat(3))).toEqual(['0.md:2 queue.flush();']);
  expect(await driftsIn(use, made.repeat(2))).toEqual([]);
  expect(await driftsIn(use, made.repeat(3), other.repeat(2))).toEqual([]);
});

test.for([
  ['a wrong option', 'createQueue({ delay: 1 });'],
  ['a wrong literal', "createQueue({ order: 'random' });"],
  ["a wrong member of a callback's value", 'createQueue().watch((job) => job.colour);'],
  ['a comment that offers another way', 'createQueue({ delay: 1 }); // If that does not work, use this'],
])('an example with %s is a drift', async ([, code]) => {
  expect(await driftsIn(fence(code))).toEqual([`0.md:2 ${code}`]);
});

test.for([
  ['a comment beside it', fence('createQueue({ delay: 1 }); // THIS WILL NOT WORK, DO NOT DO THIS')],
  ['a comment above it', fence('// THIS WILL NOT WORK, DO NOT DO THIS', 'createQueue({ delay: 1 });')],
  ['a comment on its first line', fence("createQueue({ // This won't work", '  delay: 1,', '});')],
  ['a comment on its last line', fence('createQueue({', '  delay: 1,', '}); // Please never do this')],
  ['a comment on an import', fence("import { flush } from 'ui'; // This doesn't work")],
  ['its caption', `The following will not work:\n\n${fence('createQueue({ delay: 1 });')}`],
  [
    'declaring a variable again',
    fence('const it = createQueue();', "const it = createQueue().add('a');", 'it.id;'),
  ],
  ['a plugin', fence("import 'ui-flush';", 'createQueue().flush();')],
  ['a type argument that it could give', fence('createQueue().each((item) => item.colour);')],
])('an example is excused by %s', async ([, text]) => {
  expect(await driftsIn(text)).toEqual([]);
});

test('a counterexample does not excuse the code around it', async () => {
  const code = fence('createQueue({ a: 1 }); // This will not work', 'createQueue({ b: 1 });');
  expect(await driftsIn(code)).toEqual(['0.md:3 createQueue({ b: 1 });']);
});
