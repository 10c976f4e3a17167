import { lstatSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { git, readText, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { openGuideSource } from './guide-source.ts';

const BLOCK = { start: '<!-- UI:START -->', end: '<!-- UI:END -->' };
const open = (root, guide) =>
  openGuideSource({ root, guide, workFolder: join(root, '.vibegate'), timeoutMs: 60_000 });

test.each([
  ['line feeds', '', '\n'],
  ['a byte order mark and CRLF', '\uFEFF', '\r\n'],
])('only the marked block of a file with %s is shown and changed', async (_, mark, newline) => {
  const file = (...lines) => mark + [BLOCK.start, ...lines, BLOCK.end, 'Mine'].join(newline);
  const root = tempFolder({ 'AGENTS.md': file('Old') });
  const source = open(root, { file: 'AGENTS.md', block: BLOCK });
  expect(await source.render(source.original)).toBe('Old\n');

  const draft = { 'AGENTS.md': 'Old\nNew $& é' };
  writeFiles(root, { patch: source.diff(source.original, draft) });
  git(root, '-c', 'core.autocrlf=false', 'apply', '--check', 'patch');
  writeFiles(root, { 'AGENTS.md': `${file('Old')}, edited meanwhile` });
  await source.apply(draft);
  expect(readText(root, 'AGENTS.md')).toBe(`${file('Old', 'New $& é')}, edited meanwhile`);
});

test('nothing is applied over an edit that the user made meanwhile', async () => {
  const root = tempFolder({ 'AGENTS.md': 'Old\n' });
  const source = open(root, { file: 'AGENTS.md' });
  writeFiles(root, { 'AGENTS.md': 'Mine\n' });
  await expect(source.apply({ 'AGENTS.md': 'New\n' })).rejects.toThrow('was edited during the tuning');
  expect(readText(root, 'AGENTS.md')).toBe('Mine\n');
});

test('a guide that is a link stays one', async () => {
  const root = tempFolder({ 'AGENTS.md': 'Old\n' });
  symlinkSync('AGENTS.md', join(root, 'CLAUDE.md'));
  const source = open(root, { file: 'CLAUDE.md' });
  expect(source.diff(source.original, { 'CLAUDE.md': 'New\n' })).toContain('--- a/AGENTS.md');
  await source.apply({ 'CLAUDE.md': 'New\n' });
  expect([lstatSync(join(root, 'CLAUDE.md')).isSymbolicLink(), readText(root, 'AGENTS.md')]).toEqual([
    true,
    'New\n',
  ]);
});

test.each([
  ['no marks', 'Text', 'but found 0'],
  ['two blocks', `${BLOCK.start}\n${BLOCK.end}\n`.repeat(2), 'but found 2'],
  ['marks the wrong way round', `${BLOCK.end}\n${BLOCK.start}\n`, 'on a later line'],
  ['marks on one line', `${BLOCK.start}${BLOCK.end}\n`, 'on a later line'],
  ['UTF-16', Buffer.from(`\uFEFF${BLOCK.start}`, 'utf16le'), 'not UTF-8'],
])('a file with %s is refused', (_, content, message) => {
  const root = tempFolder();
  writeFileSync(join(root, 'AGENTS.md'), content);
  expect(() => open(root, { file: 'AGENTS.md', block: BLOCK })).toThrow(message);
});

test('a block may not gain one of its own marks', async () => {
  const source = open(tempFolder({ 'a.md': `${BLOCK.start}\n${BLOCK.end}\n` }), {
    file: 'a.md',
    block: BLOCK,
  });
  await expect(source.render({ 'a.md': BLOCK.end })).rejects.toThrow('its own mark');
});

test("a generator in a workspace imports the edited package, and never writes to the user's folder", async () => {
  const root = tempFolder({
    'init.mjs':
      "import { appendFileSync } from 'node:fs'; import text from '@ui/guide'; appendFileSync('AGENTS.md', text);",
    'packages/guide/index.js': "module.exports = 'Old';",
    'AGENTS.md': 'Mine',
  });
  mkdirSync(join(root, 'node_modules/@ui'), { recursive: true });
  symlinkSync('../../packages/guide', join(root, 'node_modules/@ui/guide'));
  const source = open(root, { command: 'node init.mjs', sources: ['packages/**/*.js'], output: 'AGENTS.md' });
  expect(await source.render({ 'packages/guide/index.js': "module.exports = 'New';" })).toBe('New');
  expect(await source.render(source.original)).toBe('Old');
  expect(readText(root, 'AGENTS.md')).toBe('Mine');
});
