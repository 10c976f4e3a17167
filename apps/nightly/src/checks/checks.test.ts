import { join } from 'node:path';
import { expect, test } from 'vitest';
import { uiProject } from '../../../../packages/checker/src/testing/ui-project.ts';
import {
  ASTRYX_RESULTS,
  astryxConfig,
  astryxIteration,
  noModule,
  under,
} from '../../../../testing/astryx-night.ts';
import { git, tempFolder, tempRepository } from '../../../../testing/folders.ts';
import { vibegate } from '../testing/cli.ts';

const TOAST_DOCS =
  '# Toast\n\n## Props\n\n- `type`: `string[]` (required)\n- `body`: `string` (required)\n- `tone`: `string`\n';

async function run(args, cwd, project = uiProject()) {
  const { exitCode, stdout, stderr } = await vibegate([...args, '--project', project, '--library', 'ui'], {
    cwd,
  });
  return { exitCode, stderr, stdout, ...(args.includes('--json') && JSON.parse(stdout)) };
}

test('check gives each file its own findings, wherever the files are, and exits 1', async () => {
  const cwd = tempFolder({
    'attempts/a.tsx':
      'import { Toast } from "ui";\nimport { body } from "./data";\n<Toast type="info" body={body} a b />;\nmagic;',
    'attempts/b.ts': 'export {}; declare global { const magic: 1 }',
    'attempts/data.ts': 'export const body = "";',
    'attempts/empty.tsx': '// Nothing yet.',
  });
  const result = await run(['check', 'attempts', '--json'], cwd);
  expect(result).toMatchObject({ exitCode: 1, notMeasured: [{ file: 'attempts/empty.tsx' }] });
  expect(result.findings.map(({ file, line, signature }) => `${file}:${line} ${signature}`)).toEqual([
    'attempts/a.tsx:3 unknown-prop:Toast.a',
    'attempts/a.tsx:3 unknown-prop:Toast.b',
    'attempts/a.tsx:4 TS2304:magic',
  ]);
});

test('check exits 0 only when everything was measured', async () => {
  const project = uiProject({ 'src/a.ts': 'export const a = 1 as any;', 'b.jsx': '<p />' });
  const [clean, unmeasured] = await Promise.all([
    run(['check', 'src'], project, '.'),
    run(['check', 'src', 'b.jsx'], project, '.'),
  ]);
  expect(clean).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/src\/a\.ts:1 {2}a cast[^]*No errors in 1 file/),
  });
  expect(unmeasured).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('b.jsx: JavaScript is not checked'),
  });
});

test('audit reads files and a docs command, and never passes docs that it could not compare', async () => {
  const project = uiProject({
    'docs/Toast.md': TOAST_DOCS,
    'docs/Card.txt': TOAST_DOCS,
    'prose.md': 'Welcome.',
  });
  const [files, printed, prose] = await Promise.all([
    run(['audit', '--docs', 'docs/*.md', '--json'], project, '.'),
    run(['audit', '--docs-command', 'cat docs/{name}.*', '--json'], project, '.'),
    run(['audit', '--docs', 'prose.md'], project, '.'),
  ]);
  const signature = 'unknown-prop:Toast.tone';
  expect(files).toMatchObject({ exitCode: 1, drifts: [{ signature, source: 'docs/Toast.md:7' }] });
  expect(printed).toMatchObject({ exitCode: 1, drifts: [{ signature, source: 'cat docs/Toast.*:7' }] });
  expect(prose).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('Nothing could be compared') });
});

const IMPLICIT_ANY = ['TS7006', "Parameter 'value' implicitly has an 'any' type."];
const NIGHT = {
  ...astryxConfig('2026-06-28', { xds: 'aaa', 'xds-tailwind': 'bbb', baseline: 'ccc' }),
  ...astryxIteration('aaa', 'xds', {
    harness: [noModule('ui/Chip'), IMPLICIT_ANY],
    invented: [noModule('ui/Chip'), noModule('ui/Nope'), IMPLICIT_ANY],
    kept: [],
    mended: [noModule('ui/Nope')],
  }),
  'aaa/results/kept.tsx': 'import { Toast } from "ui"; <Toast type="info" body="" tone="" />; oops;',
  'aaa/results/kept.json': '{"docsRead": ["Toast"]}',
  'aaa/results/mended.tsx': 'export const page = 1;',
  ...astryxIteration('bbb', 'xds-tailwind', { blind: [noModule('ui/Nope')] }),
  'bbb/results/blind.json': '{"docsRead": []}',
  ...astryxIteration('ccc', 'baseline', { other: [noModule('@/components/ui/card')] }),
};

test('triage classifies an Astryx night, trusting kept code over the record', async () => {
  const project = uiProject({ 'node_modules/ui/Toast.md': TOAST_DOCS });
  const { exitCode, failures } = await run(['triage', '.', '--json'], tempFolder(NIGHT), project);
  expect(exitCode).toBe(0);
  expect(failures.map((each) => `${each.target}/${each.prompt} ${each.signature} ${each.class}`)).toEqual([
    'astryx/kept unknown-prop:Toast.tone docs',
    'astryx/kept TS2304:oops variance',
    'astryx/harness unknown-module:ui/Chip noise',
    'astryx/harness TS7006:value noise',
    'astryx/invented unknown-module:ui/Chip noise',
    'astryx/invented unknown-module:ui/Nope api',
    'astryx/invented TS7006:value api',
    'astryx-tailwind/blind unknown-module:ui/Nope setup',
  ]);
  expect(failures[0].quotes).toContainEqual({
    source: join(project, 'node_modules/ui/Toast.md:7'),
    text: '- `tone`: `string`',
  });
});

test('triage ranks a signature across the nights on several branches', async () => {
  const repository = tempRepository(under(ASTRYX_RESULTS, NIGHT));
  for (const date of ['2026-06-28', '2026-06-29']) git(repository, 'branch', `vibe-test/nightly-${date}`);
  const { groups } = await run(['triage', '.', '--branch', 'vibe-test/nightly-*', '--json'], repository);
  expect(groups.find(({ signature }) => signature === 'unknown-module:ui/Nope')).toMatchObject({
    count: 4,
    nights: ['2026-06-28', '2026-06-29'],
    targets: ['astryx', 'astryx-tailwind'],
    prompts: ['blind', 'invented'],
  });
});

test('triage of a night with nothing measured exits 2', async () => {
  const result = await run(['triage', '.'], tempFolder(astryxConfig('2026-06-28', { astryx: 'aaa' })));
  expect(result).toMatchObject({
    exitCode: 2,
    stdout: expect.stringMatching(/aaa\/ is missing[^]*Nothing was measured/),
  });
});
