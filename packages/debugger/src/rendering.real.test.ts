import { existsSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { openBrowser } from '@vibegate/preview';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { AUTHOR, git, ROOT, tempFolder, writeFiles } from '../../../testing/folders.ts';
import { requireParts } from '../../../testing/real.ts';
import { gateRefs } from './index.ts';
import { page, scriptedNight } from './testing/scripted-night.ts';

const SIGNATURE = 'runtime:RangeError:Toast';
const THROWS = page('<Toast body="Saved" duration={0} />');
const WORKS = page('<Toast body="Saved" duration={5} />');

// Its types allow a duration that its code refuses.
const LIBRARY = {
  'ui/package.json': JSON.stringify({
    name: 'ui',
    type: 'module',
    exports: { '.': { types: './dist/index.d.ts', default: './index.js' } },
  }),
  'ui/index.js': `import { createElement } from 'react';
    export function Toast({ body, duration }) {
      if (duration < 1) throw new RangeError('A toast must last a second.');
      return createElement('p', null, body);
    }
    export const Chip = () => null;`,
};

async function renderedNight(
  skip: TestContext['skip'],
  script: Parameters<typeof scriptedNight>[0],
  target = {},
) {
  requireParts(skip, 'chromium');
  const browser = await openBrowser();
  onTestFinished(async () => browser[Symbol.asyncDispose]());
  const night = await scriptedNight(script, {
    files: LIBRARY,
    targets: [target],
    prompts: [{ id: 'saved', category: 'feedback', prompt: 'Say that it saved.', probe: [{ see: 'Saved' }] }],
    preview: { browser: async () => browser },
  });
  for (const name of ['react', 'react-dom']) {
    symlinkSync(
      realpathSync(join(ROOT, 'apps/nightly/node_modules', name)),
      join(night.folder, 'node_modules', name),
    );
  }
  return night;
}

test('a page that type-checks and throws when rendered goes through the gate', async ({ skip }) => {
  const { settings, context, repository } = await renderedNight(skip, { reproduce: THROWS, validate: WORKS });
  git(repository, 'checkout', '-b', 'warn');
  writeFiles(repository, { 'main/README.md': 'Use ui. A duration is at least 1.\n' });
  git(
    repository,
    '-c',
    `user.name=${AUTHOR.name}`,
    '-c',
    `user.email=${AUTHOR.email}`,
    'commit',
    '-am',
    'Warn',
  );

  const request = { signature: SIGNATURE, prompts: ['saved'], before: 'main', after: 'warn' };
  const result = await gateRefs(settings, request, context);
  expect(result).toMatchObject({
    verdict: 'resolved',
    about: 'Toast',
    before: [{ summary: '3 of 3' }],
    after: [{ summary: '0 of 3' }],
    conditions: { rendering: expect.any(String), probes: expect.any(String) },
  });
  expect(result.baseline?.[0].signatures).toEqual([SIGNATURE]);
  const [{ trial }] = result.after[0].observations;
  expect(existsSync(join(settings.runsFolder, trial, 'screenshots/phone.png'))).toBe(true);
});

test('such a page goes through a whole night to the tracker', async ({ skip }) => {
  const { run, debug, trackerComments } = await renderedNight(skip, { run: THROWS, reproduce: THROWS });
  expect((await run()).targets).toMatchObject([
    { errors: 0, renderFindings: 1, dimensions: { correctness: 0 } },
  ]);
  expect((await debug()).failures).toMatchObject([
    { signature: SIGNATURE, class: 'api', verdict: 'reproduced', outcome: 'commented' },
  ]);
  const [comment] = await trackerComments();
  expect(comment).toContain('A toast must last a second.');
  expect(comment).not.toContain('compiler');
});

test('a build that fails on an import which the compiler refused is left to that error', async ({ skip }) => {
  const invented = { 'src/page.tsx': "import { Tost } from 'ui';\nexport default () => <Tost />;\n" };
  const { run, inForge } = await renderedNight(skip, { run: invented });
  const { branch } = await run();
  expect(JSON.parse(inForge('show', `${branch}:night.json`)).trials[0].findings).toMatchObject([
    { signature: 'unknown-export:ui#Tost' },
    { signature: 'runtime:build', causedBy: 'unknown-export:ui#Tost' },
  ]);
});

test('a set-up that cannot show a good page stops the night before any agent', async ({ skip }) => {
  const previewSetup = join(tempFolder({ 'setup.tsx': 'export default () => null;' }), 'setup.tsx');
  const { run, requestsIn } = await renderedNight(skip, {}, { previewSetup });
  await expect(run()).rejects.toThrow('The pages of main cannot be rendered');
  expect(requestsIn('run')).toEqual([]);
});
