import { expect, test } from 'vitest';
import { uiProject } from '../../../../packages/checker/src/testing/ui-project.ts';
import { tempFolder } from '../../../../testing/folders.ts';
import { vibegate } from '../testing/cli.ts';

const page = (jsx, top = '') => `import { Note } from 'ui';${top}\nexport default <>${jsx}</>;`;
const run = (args, files) =>
  vibegate(['score', ...args, '--project', uiProject(), '--library', 'ui'], { cwd: tempFolder(files) });

test("score takes a file with what it imports, and the config's rubric", async () => {
  const { exitCode, stdout, stderr } = await run(['é pages', '--json', '--threshold', '90'], {
    'vibegate.config.json': '{ "tune": { "rubric": { "points": { "raw-layout": 7 } } } }',
    'é pages/a.tsx': page(
      '<div><Note text={text} /></div>',
      'import { text } from "./data"; import "./a.css";',
    ),
    'é pages/a.css': '\na { color: #fff }',
    'é pages/data.ts': 'export const text = "";',
    'é pages/broken.tsx': page('<Note'),
    'é pages/script.jsx': page('<Note />'),
  });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject({
    files: [
      {
        file: 'é pages/a.tsx',
        score: 90,
        passed: true,
        deductions: [
          { rule: 'hardcoded-color', points: 3, file: 'é pages/a.css', line: 2, evidence: '#fff' },
          { rule: 'raw-layout', points: 7, line: 2, evidence: '<div' },
        ],
      },
    ],
    notMeasured: [{ file: 'é pages/script.jsx' }, { file: 'é pages/broken.tsx' }],
  });
  expect(exitCode).toBe(2);
});

test('score fails a low score, a compiler error and a mask, and says which', async () => {
  const { exitCode, stdout } = await run(['.'], {
    'cast.tsx': page('<Note text={1 as any} />'),
    'empty.tsx': '',
    'error.tsx': page('<Note text={missing()} />'),
    'good.tsx': page('<div><Note /></div>'),
  });
  expect(stdout).toMatch(/cast.tsx {2}100 {2}failed\n.*may hide errors in: Note.text/);
  expect(stdout).toMatch(/empty.tsx {2}0 {2}failed/);
  expect(stdout).toMatch(/error.tsx {2}100 {2}failed\n.*compiler errors:\n.*TS2304:missing/);
  expect(stdout).toMatch(/good.tsx {2}95 {2}passed/);
  expect(exitCode).toBe(1);
});

test('score finds the style sheets that a wildcard declaration hides from the compiler', async () => {
  const project = uiProject({ 'assets.d.ts': 'declare module "*.css"; declare module "*.scss";' });
  const cwd = tempFolder({
    'a.tsx': page('<Note />', 'import "ui/theme.css"; import "ui/gone.css"; import "./a.css";'),
    'a.css': '@import url(b.css); /* @import "./c.css"; */',
    'b.css': 'a { color: #bbb }',
    'c.css': 'a { color: #ccc }',
    'sass.tsx': page('<Note />', 'import "./a.scss";'),
    'a.scss': 'a { color: #fff }',
  });
  const { stdout } = await vibegate(['score', '.', '--json', '--project', project, '--library', 'ui'], {
    cwd,
  });
  expect(JSON.parse(stdout).files).toMatchObject([
    { deductions: [{ signature: 'unknown-module:ui/gone.css' }, { evidence: '#bbb' }] },
    { passed: false, masked: ['./a.scss'] },
  ]);
});
