import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openChecker } from '@vibegate/checker';
import { afterAll, expect, test } from 'vitest';
import { writeFiles } from '../../../testing/folders.ts';
import { diagnose } from './diagnose.ts';
import { collectFailures } from './failures.ts';
import { inspectFix } from './inspect-fix.ts';

const project = mkdtempSync(join(tmpdir(), 'docs-files-'));
writeFiles(project, {
  'tsconfig.json': '{ "compilerOptions": { "lib": ["es2023"] } }',
  'node_modules/jobs/package.json': '{ "name": "jobs", "types": "index.d.ts" }',
  'node_modules/jobs/index.d.ts': `
    export class Queue { add(job: string, options?: { delay?: number }): void }
    export function drain(limit: number): void;`,
});
const checker = await openChecker({ project, library: 'jobs' });
afterAll(async () => {
  await checker[Symbol.asyncDispose]();
  rmSync(project, { recursive: true });
});

const IMPORT = "import { Queue, drain } from 'jobs';";
const add = (option) => `new Queue().add('a', { ${option}: 1 });`;
const example = (code, fence = 'js') => `\`\`\`${fence}\n${IMPORT}\n${code}\n\`\`\`\n`;

function stageWith(readme) {
  const environment = {
    target: { name: 'jobs', subject: true, library: 'jobs', project: 'starter', guide: 'README.md' },
    checker,
    guide: '',
    grading: {},
    docsFolder: 'library-docs',
    docsFiles: new Map([['README.md', Buffer.from(readme)]]),
    docsHash: readme,
    docsCommand: null,
    docsProblem: null,
    lookUp: async () => null,
  };
  return { environments: [environment], environment: () => environment };
}

async function diagnoseTrials(stage, ...answers) {
  const checked = await Promise.all(answers.map((code) => checker.check({ 'main.ts': IMPORT + code })));
  const trials = checked.map(({ findings }) => ({ target: 'jobs', prompt: 'one', findings }));
  const [failure] = collectFailures({ targets: [{ name: 'jobs', subject: true }], trials });
  return diagnose(stage, failure);
}

test.concurrent.each([
  ['an option', example(add('wait')), add('wait'), 'docs', /It is in README\.md:3\./],
  [
    'a method',
    example("new Queue().push('a');"),
    "const q = new Queue(); q.push('b');",
    'docs',
    /README\.md:3/,
  ],
  ['an argument', example("drain('all');"), "drain('all');", 'docs', /README\.md:3/],
  [
    'an export',
    "```js\nconst { flush } = require('jobs');\n```",
    "import { flush } from 'jobs';",
    'docs',
    /README\.md:2/,
  ],
  ['an option with right docs', example(add('delay')), add('wait'), 'api', /^Nothing in the docs/],
  ['another option than theirs', example(add('pause')), add('wait'), 'api', /^Nothing in the docs/],
  [
    'an option in prose',
    `${example(add('delay'))}Set \`wait\`.`,
    add('wait'),
    'api',
    /may be at fault.*README\.md:5/,
  ],
  ['a call with no example', example('drain(1);'), add('wait'), 'api', /no example of Queue\.add/],
])('%s', async (_, readme, code, expected, reason) => {
  const diagnosis = await diagnoseTrials(stageWith(readme), code);
  expect(diagnosis).toMatchObject({ class: expected, reason: expect.stringMatching(reason) });
});

const WRONG = example(add('wait')) + example(add('wait')) + example("drain('all');");
const main = stageWith(WRONG);

test("one agent's own slip in a call does not hide the one that another copied", async () => {
  expect(await diagnoseTrials(main, add('pause'), add('wait'))).toMatchObject({
    class: 'docs',
    docsSeen: [{ source: 'README.md:3', quote: add('wait') }, { source: 'README.md:7' }],
  });
});

test.concurrent.each([
  ['mends every copy, and leaves other faults', WRONG.replaceAll('wait', 'delay'), []],
  ['mends one copy', WRONG.replace('wait', 'delay'), [/It is in README\.md:7/]],
  [
    'brings in another option',
    WRONG.replaceAll('wait', 'pause'),
    [/README\.md:3.*pause/, /README\.md:7.*pause/],
  ],
  [
    'only hides the examples',
    example(add('wait'), 'js ignore').repeat(2) + example(add('delay')),
    [/:3 is no longer compared/, /:7 is no longer compared/],
  ],
  ['empties the file', '', [/cannot be compared/, /cut by more than half/]],
])('a fix that %s', async (_, readme, problems) => {
  const plan = {
    kind: 'docs',
    target: 'jobs',
    failures: [{ failure: await diagnoseTrials(main, add('wait')) }],
  };
  expect(await inspectFix({ plan, paths: ['README.md'], main, fixed: stageWith(readme) })).toEqual(
    problems.map((problem) => expect.stringMatching(problem)),
  );
});
