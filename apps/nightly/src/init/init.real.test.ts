import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { git, readText, tempRepository } from '../../../../testing/folders.ts';
import { ACTIONLINT, requireParts } from '../../../../testing/real.ts';
import { vibegate, vibegateJson } from '../testing/cli.ts';

const TYPES = 'export function slugify(title: string, options?: { maxLength?: number }): string;\n';
const README = `# Slugs

## Shortening a title

\`\`\`js
import { slugify } from 'slugs';
slugify('A long title', { limit: 8 });
\`\`\`
`;

// It copies the option that the README shows.
const SCRIPTED_AGENT = `
if [ "$VIBEGATE_ROLE" = fixer ]; then exec sed -i 's/limit:/maxLength:/' README.md; fi
mkdir -p src
echo "import { slugify } from 'slugs'; export default slugify('News', $(grep -o '{ [a-zA-Z]*: 8 }' library-docs/README.md));" > src/main.ts
`;

const createLibrary = () =>
  tempRepository({
    '.gitignore': 'dist\nnode_modules\n',
    '.npmrc': 'offline=true\naudit=false\nupdate-notifier=false\n',
    'package.json': JSON.stringify({
      name: 'slugs',
      type: 'module',
      exports: { types: './dist/index.d.ts' },
      files: ['dist'],
      scripts: { build: 'mkdir -p dist && cp api.txt dist/index.d.ts' },
      // No clone can install this.
      devDependencies: { vibegate: 'file:../vibegate-1.0.0.tgz' },
    }),
    'api.txt': TYPES,
    'README.md': README,
    'scripted-agent.sh': SCRIPTED_AGENT,
  });

test('what init writes, unedited, takes a night to a proven repair of the README', async () => {
  const cwd = createLibrary();
  git(cwd, 'branch', '--move', 'master');
  await vibegateJson(['init', '--agent', 'command:sh ./scripted-agent.sh'], { cwd });
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--message', 'Set up Vibegate');

  const night = await vibegateJson(['night', '--prompts', 'shortening-title'], { cwd });

  expect(night.failures).toMatchObject([
    {
      class: 'docs',
      verdict: 'resolved',
      reason: expect.stringContaining('README.md:7'),
      diff: expect.stringContaining("+slugify('A long title', { maxLength: 8 });"),
    },
  ]);
  expect(night.pullRequests).toHaveLength(1);
  expect(git(cwd, 'status', '--porcelain')).toBe('');
});

test('audit works straight after init, with nothing installed', async () => {
  const cwd = tempRepository({
    'package.json': JSON.stringify({ name: 'slugs', devDependencies: { '@types/node': '20' } }),
    'index.d.ts': TYPES,
    'README.md': README,
  });
  await vibegateJson(['init'], { cwd });
  const { stdout, exitCode } = await vibegate(['audit'], { cwd });
  expect({ stdout, exitCode }).toEqual({ stdout: expect.stringContaining('README.md:7'), exitCode: 1 });
});

test('actionlint passes the workflow that init writes', async ({ skip }) => {
  requireParts(skip, 'actionlint');
  const cwd = createLibrary();
  await vibegateJson(['init', '--agent', 'codex', '--workflow'], { cwd });
  const workflow = join(cwd, '.github/workflows/vibegate.yml');
  expect(readText(workflow)).toContain('@openai/codex && npm pkg delete devDependencies.vibegate');
  expect(await execa(ACTIONLINT, [workflow], { cwd, reject: false })).toMatchObject({
    exitCode: 0,
    stdout: '',
  });
});
