import { expect, test } from 'vitest';
import { readText, tempFolder } from '../../../../testing/folders.ts';
import { vibegate, vibegateJson } from '../testing/cli.ts';
import { parseRow } from './parse-row.ts';

const HEAD = '## Runs\n\n| Id | Cost | Log |\n| --- | --- | --- |\n';
const APPEND = ['ledger', 'append', 'Runs.md', '--table', 'Runs', '--key', 'Id', '--unbounded', 'Cost'];

test('append refuses a different row with exit 2, and with --replace says what it changed', async () => {
  const page = `${HEAD}| a | 1 | — |\n\n| b | 2 | — |\n`;
  const cwd = tempFolder({ 'Runs.md': page });
  const args = [...APPEND, '--row', '{"Id": "a", "Cost": 250, "Log": {"text": "log", "url": "a.txt"}}'];

  const refused = await vibegate(args, { cwd });
  expect([refused.exitCode, readText(cwd, 'Runs.md')]).toEqual([2, page]);
  expect(refused.stderr).toMatch(/^error: Runs.md: .*different row for a.*--replace/s);

  expect(await vibegateJson([...args, '--replace'], { cwd })).toEqual({
    file: 'Runs.md',
    table: 'Runs',
    changed: true,
    replaced: '| a | 1 | — |',
    rejoined: [7],
  });
  expect(readText(cwd, 'Runs.md')).toBe(`${HEAD}| a | 250 | [log](a.txt) |\n| b | 2 | — |\n`);
});

test('check exits 1 and names the line, until --fix has rejoined the rows', async () => {
  const cwd = tempFolder({ 'Runs.md': `${HEAD}\n| a | 1 | — |\n` });
  const found = await vibegate(['ledger', 'check', 'Runs.md'], { cwd });
  expect(found.exitCode).toBe(1);
  expect(found.stdout).toMatch(/^Runs.md:6: cut-off-row: .*--fix/s);

  expect(await vibegateJson(['ledger', 'check', 'Runs.md', '--fix'], { cwd })).toMatchObject({
    changed: true,
    problems: [],
    fixed: [{ kind: 'cut-off-row', table: 'Runs', line: 6 }],
  });
  expect(readText(cwd, 'Runs.md')).toBe(`${HEAD}| a | 1 | — |\n`);
});

test.each([
  ['{Id: a}', /to be JSON, but got: \{Id: a\}.*double quotes/s],
  ['[1]', /an object of values by column/],
  ['{}', /an object of values by column/],
  [
    '{"Id": "{", "A": {"text": "a", "url": "a"}, "B": {"text": "b", "url": "b"}, "B": 2}',
    /"B" is there twice/,
  ],
  ['{"Id": true}', /"Id" in --row .* but got true/],
  ['{"Cost": 1e999}', /but got Infinity/],
  ['{"Log": {"text": "log", "href": "a"}}', /"Log" in --row .* link as \{"text": "…", "url": "…"\}/],
])('--row %s is refused with its cause', (json, message) => {
  expect(() => parseRow(json)).toThrow(message);
});
