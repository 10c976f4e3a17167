import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AUTHOR, git, tempRepository, writeFiles } from '../../../../testing/folders.ts';
import { vibegateJson } from '../testing/cli.ts';

const GUIDE = `# Queues

\`\`\`js
const { Queue } = require('jobs');
new Queue().add('mail', { wait: 5 });
\`\`\`
`;

// It follows the README's link, and copies the option that it finds there.
const SCRIPTED_AGENT = `
if [ "$VIBEGATE_ROLE" = fixer ]; then
  file=$(grep -o 'docs/[a-z]*\\.md' | head -n 1)
  sed -i 's/wait:/delay:/' "$file"
  exit
fi
page=$(sed -n 's/.*](\\(.*\\)).*/\\1/p' library-docs/README.md)
mkdir -p src
echo "import { Queue } from 'jobs'; export default new Queue().add('report', $(grep -o '{ [a-z]*: 5 }' "library-docs/$page"));" > src/main.ts
`;

test('a night mends a wrong option in the Markdown of a built library in a monorepo', async () => {
  const repository = tempRepository({
    '.gitignore': 'dist\nnode_modules\n.vibegate\n',
    'README.md': 'See [queues](docs/queues.md).\n',
    'docs/queues.md': GUIDE,
    'packages/jobs/package.json': JSON.stringify({
      name: 'jobs',
      types: 'dist/index.d.ts',
      files: ['dist'],
      dependencies: { spans: '2' },
    }),
    'packages/jobs/api.txt':
      "import type { Span } from 'spans';\nexport class Queue { add(job: string, options?: { delay?: Span }): void }\n",
    'starter/tsconfig.json': '{ "compilerOptions": { "lib": ["es2023"] } }',
    'scripted-agent.sh': SCRIPTED_AGENT,
    'vibegate.config.json': JSON.stringify({
      library: {
        package: 'jobs',
        branch: 'master',
        directory: 'packages/jobs',
        build: 'cd packages/jobs && mkdir dist && cp api.txt dist/index.d.ts',
      },
      targets: [
        {
          name: 'jobs',
          subject: true,
          project: 'starter',
          nodeModules: 'node_modules',
          entry: 'src/main.ts',
          docs: { files: ['README.md', 'docs/**/*.md'] },
        },
      ],
      prompts: [{ id: 'later', prompt: 'Send a report after a while.' }],
      author: AUTHOR,
    }),
  });
  git(repository, 'branch', '-m', 'master');
  // The root has other versions of the library and of its dependency, as a tool may bring in.
  writeFiles(repository, {
    'node_modules/jobs/index.d.ts': 'export const Queue: any;',
    'node_modules/spans/index.d.ts': 'export type Span = string;',
    'packages/jobs/node_modules/spans/index.d.ts': 'export type Span = number;',
  });

  const night = await vibegateJson(['night', '--agent', 'command:sh ./scripted-agent.sh'], {
    cwd: repository,
  });

  expect(night.failures).toMatchObject([
    {
      signature: 'bad-call:Queue.add',
      class: 'docs',
      verdict: 'resolved',
      reason: expect.stringContaining('docs/queues.md:5'),
      diff: expect.stringContaining("+new Queue().add('mail', { delay: 5 });"),
    },
  ]);
  expect(night.pullRequests).toHaveLength(1);
  expect(readFileSync(night.ledger, 'utf8')).toMatch(/\| 85 \| — \| 100 \| \d+ \| — \|/);
  expect(readFileSync(join(repository, 'docs/queues.md'), 'utf8')).toBe(GUIDE);
});
