import { describe, expect, test } from 'vitest';
import { appendRow, createTable } from './index.ts';
import { HEAD, pageOf, tablesByRemark } from './testing/pages.ts';

const TABLE =
  '## Overall\n\n| Date       | Ours | Theirs |\n|:-----------|-----:|--------|\n| 2026-01-01 |   90 | 80     |';
const NEW_ROW = '| 2026-01-02 | 91 | — |';
const append = (page, row = { Date: '2026-01-02', Ours: 91 }) => appendRow(page, { table: 'Overall', row });
const add = (page, key, options = {}) =>
  appendRow(page, { table: 'Overall', row: { Date: key, Ours: 90 }, ...options });

test.each([
  ['text after the table', `# Scores\n\n${TABLE}`, '\n\nNotes.\n', '\n'],
  ['no final newline', TABLE, '', '\n'],
  ['CRLF', TABLE.replaceAll('\n', '\r\n'), '\r\n', '\r\n'],
  ['a byte order mark', `\uFEFF${TABLE}`, '\n', '\n'],
  ['spaces after the last row', `${TABLE}  `, '\n', '\n'],
  ['a look-alike in a code fence', `\`\`\`\n${TABLE}\n\`\`\`\n\n${TABLE}`, '\n', '\n'],
  ['a second table', TABLE, `\n\n${TABLE.replace('Overall', 'Other')}\n`, '\n'],
])('with %s, the row goes under the last one and every other byte stays', (_, head, tail, newline) => {
  const { text, changed } = append(head + tail);
  expect({ text, changed }).toEqual({ text: head + newline + NEW_ROW + tail, changed: true });
  expect(append(text)).toEqual({ text, changed: false });
});

test('columns follow the order of the page, in any letter case', () => {
  const page = createTable('OVERALL', ['Theirs', 'ours', 'Date']);
  expect(append(page).text).toBe(`${page}| — | 91 | 2026-01-02 |\n`);
});

test('text and links cannot break out of their cell', () => {
  const row = { Date: 'x', Ours: 'a|b\n*c*\\', Theirs: { text: 'results', url: 'file:///a b(1)|c' } };
  expect(append(TABLE, row).text.split('\n').at(-1)).toBe(
    '| x | a\\|b \\*c\\*\\\\ | [results](file:///a%20b%281%29%7Cc) |',
  );
});

test.each([
  [TABLE, { Date: '2026-01-01', Ours: 91 }, /already has a different row for 2026-01-01/],
  [TABLE, { Date: 'x', Mine: 1 }, /no column "Mine". Its columns are: Date, Ours, Theirs/],
  [TABLE, { Date: 'x', Ours: 101 }, /score from 0 to 100/],
  [TABLE, { Date: 'x', Ours: Number.NaN }, /score from 0 to 100/],
  [TABLE, { Ours: 1 }, /needs a value in its key column/],
  [TABLE, { Date: ' ' }, /needs a value in its key column/],
  [TABLE, { Date: '\u00A0\u200B\n' }, /needs a value in its key column/],
  [TABLE, { Date: { text: ' ', url: 'a' } }, /needs a value in its key column/],
  [TABLE, { Date: Number.NaN }, /a finite number/],
  [TABLE, { Date: 'x', Ours: 1, ours: 2 }, /both "Ours" and "ours"/],
  [TABLE.replace('Overall', 'Totals'), { Date: 'x' }, /tables only under "Totals"/],
  [`${TABLE}\n\n${TABLE}`, { Date: 'x' }, /one on line 3 and another on line 9/],
])('a bad append is refused with its cause (%#)', (page, row, message) => {
  expect(() => append(page, row)).toThrow(message);
});

test.each([
  ['no outer pipes', '## Overall\n\nDate | Ours | Theirs\n--- | --- | ---\n2026-01-01 | 90 | 80', '\n'],
  ['bold headers', TABLE.replace('Date', '**Date**').replace('Ours', '<b>Ours</b>'), '\n'],
  ['an underlined heading', TABLE.replace('## Overall', 'Overall\n======='), '\n'],
  ['an empty table', '## Overall\n| Date | Ours | Theirs |\n|-|-|-|', ''],
  [
    'a look-alike in a comment',
    `<!--\n${TABLE}\n| a | b | c |\n| a | b | c -->\n| a | b | c |\n\n${TABLE}`,
    '\n',
  ],
  ['a sentence with pipes below', TABLE, '\n\nKey: ours | theirs | none\n'],
  ['rows in a code block below', TABLE, '\n\n    | 2026-01-03 | 1 | 2 |\n'],
  ['a table with no delimiter row below', TABLE, '\n\n| Name | Team | Role |\n| Bob | x | y |\n'],
  ['the header of a broken table below', TABLE, '\n\n| a | b | c |\n| - | - |\n'],
])('a page with %s takes the row and keeps its bytes', (_, head, tail) => {
  expect(append(head + tail)).toStrictEqual({ text: `${head}\n${NEW_ROW}${tail}`, changed: true });
});

test.each([
  ['## Next\n', '\n'],
  ['## Next\r\n', '\r\n'],
  ['Next\n----\n', '\n'],
  [`Next\n====\n\n${TABLE.replace('## Overall\n\n', '')}`, '\n'],
])('a heading directly below gets its blank line (%#)', (heading, newline) => {
  const table = TABLE.replaceAll('\n', newline) + newline;
  expect(append(table + heading).text).toBe(table + NEW_ROW + newline + newline + heading);
});

test.each([
  '| **2026-01-02** |   91.0 | - |',
  '| Jan 2, 2026 | 91 | |',
  '| 2026-01-02 | 91 |',
  '| 2026-01-02[^a] | 91 | — |\n\n[^a]: A slow night.',
])('a row that a person has retyped as %s is the same row', (row) => {
  expect(append(`${TABLE}\n${row}\n`).changed).toBe(false);
});

test.each([
  ['| 2026-01-02 | 91 | [r](https://example.com/old) |', { text: 'r', url: 'https://example.com/new' }],
  ['| 2026-01-02 | 91 | 0 |', null],
  ['| 2026-01-02 | 91 | — | more |', null],
  ['| 2026-01-02 | 91 | 1.10 |', '1.1'],
])('%s is a different row, and the error shows it', (row, Theirs) => {
  expect(() => append(`${TABLE}\n${row}\n`, { Date: '2026-01-02', Ours: 91, Theirs })).toThrow(
    `line 6: ${row}`,
  );
});

test('an address in text shows no backslash, and one stored with a backslash is still the same row', () => {
  const row = { Date: '2026-01-02', Ours: 'https://example.com/a_b' };
  expect(tablesByRemark(append(TABLE, row).text)[0].at(-1)).toEqual([row.Date, row.Ours, '—']);
  expect(append(`${TABLE}\n| 2026-01-02 | https://example.com/a\\_b | — |`, row).changed).toBe(false);
});

test('a heading whose table is malformed is pointed out, and `create` does not add a second', () => {
  const page = '# Scores\n\n## Overall\n\n| Date | Ours |\n| --- |\n';
  expect(() => add(page, '2026-01-02', { create: true })).toThrow(/heading is on line 3. Its table needs/);
});

test('`create` adds a missing section once, with the line endings of the page', () => {
  const { text } = add('# Scores\r\nNotes.', '2026-01-02', { create: true });
  expect(text).toBe(`# Scores\nNotes.\n\n${pageOf('2026-01-02')}`.replaceAll('\n', '\r\n'));
  expect(add(text, '2026-01-02', { create: true }).changed).toBe(false);
});

describe('headings', () => {
  const under = (heading, ...keys) => pageOf(...keys).replace('## Overall', heading);

  test.each([
    ['## Overall <a id="s"></a>', 'Overall'],
    ['## 📊 Overall', 'Overall'],
    ['## :bar_chart: Overall: {#s}', 'Overall'],
    ['## 2. ![icon](i.png) Overall [#](#s)', 'Overall'],
    ['## Overall', '## Overall'],
    ['## Overall', '📊 **Overall**'],
    ['# Overall\n\n## ⚠️ Overall', 'Overall'],
  ])('%j is found as %j, and is not created again', (heading, table) => {
    for (const create of [false, true]) {
      expect(add(under(heading, 'a'), 'b', { table, create }).text).toBe(under(heading, 'a', 'b'));
    }
  });

  test.each([
    ['## ✅ Tests', '❌ Tests'],
    ['## C#', 'C'],
    ['## 📊', '📈'],
  ])('%j is not taken for %j', (heading, table) => {
    expect(() => add(under(heading), 'a', { table })).toThrow(/Check the spelling/);
  });

  test('an exact heading wins, and two decorated ones are not chosen between', () => {
    const decorated = `${under('## 📊 Overall')}\n`;
    expect(add(decorated + HEAD, 'a').text).toBe(decorated + pageOf('a'));
    expect(() => add(decorated + under('## 📈 Overall'), 'a', { create: true })).toThrow(/another on line 8/);
  });

  test('a name with its marks is created at that level', () => {
    expect(add('', 'a', { table: '### *All*', create: true }).text).toBe(under('### \\*All\\*', 'a'));
  });

  test.each([
    ['## Overall', '', ''],
    ['## 📊 Overall\n\nNothing yet.', '\n## Next\n', '\n\n## Next\n'],
    ['## Overall\n\n```\n| a | b |\n```', '\n\n---\n\n## Next\n', '\n\n---\n\n## Next\n'],
  ])('`create` starts the table under %j', (head, tail, tailAfter) => {
    expect(add(head + tail, 'a', { create: true }).text).toBe(
      under(head, 'a').trimEnd() + (tailAfter || '\n'),
    );
  });

  test.each([
    ['## Overall\n\n> | Date | Ours |\n> | - | - |\n', /line 3 looks like part of one/],
    ['## Overall\n\n## Overall\n', /one on line 1 and another on line 3/],
  ])('`create` starts no table in %j', (page, message) => {
    expect(() => add(page, 'a', { create: true })).toThrow(message);
  });
});

test('only a column named as unbounded takes a number outside 0 to 100', () => {
  const row = { Date: '2026-01-02', Ours: 91, Theirs: 1250.5 };
  const options = { table: 'Overall', unbounded: ['theirs'] };
  expect(appendRow(TABLE, { ...options, row }).text).toContain('| 91 | 1250.5 |');
  expect(() => appendRow(TABLE, { ...options, row: { ...row, Ours: -1 } })).toThrow(/got -1.*"Ours"/);
  expect(() => appendRow(TABLE, { ...options, row: { ...row, Theirs: Infinity } })).toThrow(/finite/);
  expect(() => appendRow(TABLE, { ...options, row, unbounded: ['Cost'] })).toThrow(/no column "Cost"/);
});

test.each(['\0', '\uD83D'])('%j, which a file cannot hold, is written as U+FFFD', (character) => {
  const name = `a${character}😀`;
  const options = { table: name, create: true, row: { Date: name, [name]: { text: name, url: '\uDC00' } } };
  const { text } = appendRow('', options);
  expect(text).toBe(
    '## ?\n\n| Date | ? |\n| --- | --- |\n| ? | [?](\uFFFD) |\n'.replaceAll('?', 'a\uFFFD😀'),
  );
  expect(appendRow(text, options).changed).toBe(false);
});

describe('keys', () => {
  test('a number in the key column is not a score', () => {
    expect(add(HEAD, 1234).text).toBe(pageOf('1234'));
  });

  test('a named key lets a date repeat', () => {
    const options = { table: 'Overall', key: 'Theirs' };
    expect(appendRow(TABLE, { ...options, row: { Date: '2026-01-01', Theirs: 'b' } }).changed).toBe(true);
    expect(() => appendRow(TABLE, { ...options, row: { Date: 'x', Theirs: 80 } })).toThrow(/row for 80/);
  });

  test('`replace` overwrites the row in place, and hands back the old one', () => {
    const page = `${HEAD}| 1 Jan 2026 | 5 |\n| 2026-01-02 | 90 |\n`;
    expect(add(page, '2026-01-01', { replace: true })).toEqual({
      text: pageOf('2026-01-01', '2026-01-02'),
      changed: true,
      replaced: '| 1 Jan 2026 | 5 |',
    });
  });

  test('`replace` does not choose between two rows', () => {
    expect(() => add(`${HEAD}| a | 1 |\n| a | 2 |\n`, 'a', { replace: true })).toThrow(/line 5.*\n.*line 6/);
  });

  test('two times on one day are two keys', () => {
    expect(add(pageOf('2026-01-02 09:00'), '2026-01-02 21:00').changed).toBe(true);
  });

  test('an ambiguous date stops an append only where its reading matters', () => {
    const page = pageOf('03/04/2026');
    expect(() => add(page, '2026-04-03')).toThrow(/line 5.*"03\/04\/2026" could be 2026-04-03 or 2026-03-04/);
    expect(() => add(pageOf('2026-04-03'), '03/04/2026')).toThrow(/"03\/04\/2026" could be/);
    expect(add(page, '2026-05-01').changed).toBe(true);
    expect(add(page, '04/03/2026').changed).toBe(true);
    expect(add(page, '3/4/2026').changed).toBe(false);
  });

  test('another row, or `dateOrder`, settles an ambiguous date', () => {
    expect(add(pageOf('25/03/2026', '03/04/2026'), '2026-04-03').changed).toBe(false);
    expect(add(pageOf('02/25/2026', '03/04/2026'), '2026-04-03').changed).toBe(true);
    expect(add(pageOf('03/04/2026'), '2026-03-04', { dateOrder: 'month-first' }).changed).toBe(false);
  });
});

describe('the order of rows', () => {
  test.each([
    [['2026-01-02', '2026-01-01']],
    [['Feb 1, 2026', 'Jan 31, 2026', 'Dec 31, 2025']],
    [['2026-01-02 21:00', '2026-01-02 09:00']],
    [['4 Mar 2026 10:00', '3 Mar 2026 10:00']],
    [['Mar 4, 2026 at 1:00 PM', 'Mar 4, 2026 at 9am', 'Mar 4, 2026 at 12:30 AM']],
    [['10:00, 25/03/2026', '11:00, 03/03/2026']],
    [['2026-01-02T10:00:00.5Z', '2026-01-02T10:00:00.1Z']],
    [['4 Mar 2026 (rerun)', '3 Mar 2026 (slow)']],
    [['Mar 4', 'Mar 3']],
    [['1 Jan', '31 Dec']],
    [['3/25', '3/4']],
    [['March 2026', 'February 2026']],
    [['2025-01-01', '2026-01-03', '2026-01-02', '2026-01-01']],
  ])('above %j, the row goes on top', (keys) => {
    expect(add(pageOf(...keys), '2026-06-01').text).toBe(pageOf('2026-06-01', ...keys));
  });

  test.each([
    [['2026-01-01', '2026-01-02', '2026-01-03', '2025-01-01']],
    [['b', 'a']],
    [['2026-06-01 (rerun)']],
    [['Dec 31', 'Jan 1']],
    [['2026-02-01', '2026-02-02', '2026-02-03', '2026-01-01', '2026-01-02', '2026-01-03']],
    [['01/05/2026', '02/04/2026']],
  ])('after %j, the row goes at the bottom', (keys) => {
    expect(add(pageOf(...keys), '2026-06-01').text).toBe(pageOf(...keys, '2026-06-01'));
  });

  test.each([
    ['20 19', '10 21', '21 20 19 10'],
    ['20', '10 21', '10 20 21'],
    ['19 20', '12 11 21', '12 19 20 11 21'],
    ['20 10', '15 12 21', '21 15 20 10 12'],
    ['17 18 19 20', '10 21', '17 18 19 20 10 21'],
  ])('late nights do not turn a table around: %s, then %s', (start, added, expected) => {
    const dates = (days) => days.split(' ').map((day) => `2026-03-${day}`);
    const text = dates(added).reduce((page, date) => add(page, date).text, pageOf(...dates(start)));
    expect(text).toBe(pageOf(...dates(expected)));
  });

  test('falling tallies are not taken for dates', () => {
    const page = `${HEAD}| a | 9/10 |\n| b | 8/10 |\n`;
    expect(add(page, 'c').text).toBe(`${page}| c | 90 |\n`);
  });

  test('the dates show the order even when another column is the key', () => {
    const page = '## Runs\n| Id | Night |\n|-|-|\n| a | 2026-01-02 |\n| b | 2026-01-01 |\n';
    const { text } = appendRow(page, { table: 'Runs', key: 'Id', row: { Id: 'c' } });
    expect(text).toContain('|-|-|\n| c | — |\n| a |');
  });

  test('`rowOrder` decides for a table too short to show it', () => {
    expect(add(pageOf('a'), 'b', { rowOrder: 'newest-first' }).text).toBe(pageOf('b', 'a'));
  });
});

test.each([
  '<!-- note -->\n| 2026-01-02 | 2 |',
  '\nNote.\n\n2026-01-02 | 2',
  '\nNote.\n\n| 2026-01-02 | 2 | ragged |',
  '> Note.\n| 2026-01-02 | 2 |',
  '\n<br>\n| 2026-01-02 | 2 |',
  '\n| Date | Ours |\n| 2026-01-02 | 2 |',
])('an append is refused above the stray row in %j, unless it changes nothing', (below) => {
  const page = `${pageOf('2026-01-01')}${below}\n`;
  expect(() => add(page, '2026-01-02')).toThrow(`seems to go on at line ${5 + below.split('\n').length}`);
  expect(add(page, '2026-01-01').changed).toBe(false);
});

describe('rows cut off by a blank line', () => {
  const broken = `${pageOf('a')}\n| b | 90 |\n \n\n| c | 90 |\n`;

  test('are rejoined above the new row', () => {
    expect(add(broken, 'd')).toEqual({ text: pageOf('a', 'b', 'c', 'd'), changed: true, rejoined: [7, 10] });
  });

  test('count as rows when the key is looked for', () => {
    expect(add(broken, 'b').text).toBe(pageOf('a', 'b', 'c'));
    expect(() => add(broken.replace('c | 90', 'c | 1'), 'c')).toThrow('line 10: | c | 1 |');
  });

  test('stay as they are when the table already has the row', () => {
    expect(add(broken, 'a')).toEqual({ text: broken, changed: false });
  });

  test('do not pull the text below them into the table', () => {
    expect(add(`${broken}Notes.\n`, 'd').text).toBe(`${pageOf('a', 'b', 'c', 'd')}\nNotes.\n`);
  });

  test('may include a row of dashes', () => {
    expect(add(`${pageOf('a')}\n| b | 90 |\n| - | - |\n`, 'c').text).toBe(
      `${pageOf('a', 'b')}| - | - |\n| c | 90 |\n`,
    );
  });

  test('are told from prose in a table with no outer pipes', () => {
    const table = '## Overall\nDate | Ours\n--- | ---\n2026-01-01 | 90\n';
    expect(add(`${table}\n2026-01-02 | 90\n\nEither | or.\n`, '2026-01-03').text).toBe(
      `${table}2026-01-02 | 90\n| 2026-01-03 | 90 |\n\nEither | or.\n`,
    );
  });
});
