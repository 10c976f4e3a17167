import { expect, test } from 'vitest';
import { checkPage } from './index.ts';
import { HEAD, pageOf } from './testing/pages.ts';

const DATED = pageOf('2026-01-01');

const summarize = (problems) => problems.map(({ kind, line }) => `${line} ${kind}`);

test.each([
  ['nothing wrong', pageOf('2026-01-01', '2026-01-02', '—', '—'), []],
  ['a look-alike in a code fence', `${pageOf('a')}\n\`\`\`\n| a | 1 | 2 |\n\`\`\`\n`, []],
  ['a second table directly after', `${pageOf('a')}\n| x | y |\n| - | - |\n| 1 | 2 |\n`, []],
  ['a blank line in the table', `${pageOf('a')}\n| b | 1 |\n| c | 1 |\n`, ['7 cut-off-row', '8 cut-off-row']],
  ['a blank line under the header', `${HEAD}\n| b | 1 |\n`, ['6 cut-off-row']],
  [
    'no outer pipes and a blank line',
    'Id | Ours\n--- | ---\na | 1\n\nb | 2\n\nEither | or\n',
    ['5 cut-off-row'],
  ],
  ['a sentence with a pipe below an empty table', 'Id | Ours\n--- | ---\n\nEither | or\n', []],
  ['a comment in the table', `${pageOf('a')}<!-- new model -->\n| b | 1 |\n`, ['7 stray-row']],
  [
    'a row of dashes below a cut-off row',
    `${DATED}\n| 2026-01-02 | 1 |\n| - | - |\n`,
    ['7 cut-off-row', '8 cut-off-row'],
  ],
  ['a header directly below a cut-off row', `${DATED}\n| x | 1 |\n| a | b |\n| - | - |\n`, ['7 cut-off-row']],
  ['a row made into a header', `${DATED}\n| 2026-01-02 | 1 |\n| --- | --- |\n`, ['7 stray-row']],
  ['a delimiter row of the wrong width', `${DATED}\n## T\n\na | b\n--|--|--\n`, ['9 broken-table']],
  ['a broken table above', `| a | b |\n| 1 | 2 |\n\n${DATED}`, ['1 broken-table']],
  ['a table in a list', `${DATED}\n- x\n\n  | a | b |\n  | - | - |\n  | 2026-01-01 | 1 |\n`, []],
  ['rows in a comment', `${DATED}\n<!--\n| 2026-01-02 | 1 |\n| 2026-01-03 | 1 |\n-->\n`, []],
  ['short and long rows', `${HEAD}| a |\n| b | 1 | 2 |\n| c | 1\\|2 |\n`, ['5 ragged-row', '6 ragged-row']],
  ['text directly below', `${pageOf('a')}Notes.\n`, ['6 ragged-row']],
  ['one date in two spellings', pageOf('2026-01-02', 'x', '2 Jan 2026'), ['7 repeated-key']],
  ['a repeat that is cut off', `${pageOf('a')}\n| a | 1 |\n`, ['7 cut-off-row', '7 repeated-key']],
  ['what may be one date', pageOf('2026-03-04', '03/04/2026'), ['6 ambiguous-date']],
])('a page with %s', (_, page, expected) => {
  const { text, problems } = checkPage(page);
  expect([text, summarize(problems)]).toEqual([page, expected]);
});

test('`fix` rejoins every table, and reports what is left by its new line', () => {
  const other = (page) => page.replace('Overall', 'Other');
  const page = `${pageOf('a')}\n| b | 90 |\n${other(pageOf('a'))}\n\n| a | 90 |`;
  const { text, changed, problems, fixed } = checkPage(page, { fix: true });
  expect(text).toBe(`${pageOf('a', 'b')}\n${other(pageOf('a', 'a')).trimEnd()}`);
  expect([changed, summarize(fixed)]).toEqual([true, ['7 cut-off-row', '15 cut-off-row']]);
  expect(problems).toMatchObject([{ kind: 'repeated-key', table: 'Other', line: 13 }]);
});

test.each([
  ['| Name | Owner |\n| Bob | x |\n', ['7 broken-table']],
  ['| Name | 1 | 2 |\n| Bob | 3 | 4 |\n', ['7 broken-table']],
  ['| **date** | Ours |\n| 2026-01-02 | 1 |\n', ['7 broken-table', '8 stray-row']],
  ['| means pipe | in this sentence | x\n', []],
])('`fix` does not take %j for rows', (below, expected) => {
  const { changed, problems } = checkPage(`${DATED}\n${below}`, { fix: true });
  expect([changed, summarize(problems)]).toEqual([false, expected]);
});

test('a broken table counts only in the section that is checked', () => {
  const page = `${DATED}\n## T\n\n| a | b |\n| - |\n`;
  expect(checkPage(page).problems).toMatchObject([{ kind: 'broken-table', table: 'T' }]);
  expect(checkPage(page, { table: 'Overall' }).problems).toEqual([]);
});

test('the table and the key can be named', () => {
  const page = `${pageOf('a', 'b')}\n## Other\n| x | y |\n| - | - |\n| 1 |\n`;
  expect(summarize(checkPage(page, { table: 'overall', key: 'ours' }).problems)).toEqual(['6 repeated-key']);
  expect(checkPage(page).tables).toEqual([
    { heading: 'Overall', rows: 2, key: 'Date' },
    { heading: 'Other', rows: 1, key: null },
  ]);
});

test('a check that could look at nothing does not pass', () => {
  expect(() => checkPage('# Scores\n')).toThrow(/the page has none/);
  expect(() => checkPage(pageOf('a'), { key: 'Run' })).toThrow(/"Run". The columns are: Date, Ours/);
});
