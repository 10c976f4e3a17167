import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeUiProject } from '../../../../packages/preview/src/testing/ui-site.ts';
import { linkReactTypes, tempFolder } from '../../../../testing/folders.ts';
import { requireParts } from '../../../../testing/real.ts';
import { vibegate } from '../testing/cli.ts';

test('check --render finds what the type check cannot, in the file that has it', async ({ skip }) => {
  requireParts(skip, 'chromium');
  const project = writeUiProject(tempFolder());
  linkReactTypes(project);
  const cwd = tempFolder({
    'attempts/good.tsx': 'export default () => <p>Hi</p>;',
    'attempts/bad.tsx': `import { List } from './parts/list';\nexport default () => <List />;`,
    'attempts/parts/list.tsx': `import { Table } from 'ui';\nexport const List = () => <Table />;`,
  });
  const flags = ['--project', project, '--library', 'ui', '--json', '--render', '--screenshots', 'shots'];
  const { exitCode, stdout, stderr } = await vibegate(['check', 'attempts', ...flags], { cwd });
  expect({ exitCode, stderr }).toEqual({ exitCode: 1, stderr: '' });
  expect(JSON.parse(stdout)).toMatchObject({
    findings: [{ file: 'attempts/parts/list.tsx', line: 2, signature: 'runtime:TypeError:Table' }],
    notMeasured: [],
    pages: [
      { file: 'attempts/bad.tsx', isShown: false },
      {
        file: 'attempts/good.tsx',
        isShown: true,
        screenshots: ['shots/good/desktop.png', 'shots/good/phone.png'],
      },
    ],
  });
  expect(existsSync(join(cwd, 'shots/good/phone.png'))).toBe(true);
});

test('an empty file is not measured, for one reason', async () => {
  const project = writeUiProject(tempFolder({ 'empty.tsx': '' }));
  linkReactTypes(project);
  const flags = ['--project', '.', '--library', 'ui', '--json', '--render'];
  const { exitCode, stdout } = await vibegate(['check', 'empty.tsx', ...flags], { cwd: project });
  expect(exitCode).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ pages: [], notMeasured: [{ reason: 'it has no code' }] });
});
