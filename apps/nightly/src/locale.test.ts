import { execa } from 'execa';
import { expect, test } from 'vitest';
import { readText, ROOT, tempFolder } from '../../../testing/folders.ts';
import { vibegate } from './testing/cli.ts';

// Turkish has another lower case for I, Swedish sorts Ä last, and the zones are 25 hours apart.
const PLACES = [
  { LC_ALL: 'C', TZ: 'UTC' },
  { LC_ALL: 'tr_TR.UTF-8', TZ: 'Pacific/Kiritimati' },
  { LC_ALL: 'sv_SE.UTF-8', TZ: 'Pacific/Pago_Pago' },
];
const FILES = {
  'Scores.md': '# INDEX\n\n| Date | UI |\n| - | - |\n| 2 April 2026 | 1 |\n| 1 APRIL 2026 | 2 |\n',
  'before.tap': 'ok Äpple\nok Zoo\nok Items\nok ılık\n1..4',
  'after.tap': 'ok other\n1..1',
  'tuning.json': readText(ROOT, 'testing/samples/v1/tuning.json'),
};

test('Node takes a locale from the environment, installed or not', async () => {
  const { stdout } = await execa(process.execPath, ['-p', '(0.5).toLocaleString()'], { env: PLACES[1] });
  expect(stdout).toBe('0,5');
});

test.each([
  ['a comparison', 'regress compare before.tap after.tap', /Regressed \(4\)/, undefined],
  [
    'a ledger',
    'ledger append Scores.md --table index --row {"Date":"2026-04-03","ui":91.5}',
    /91\.5/,
    'Scores.md',
  ],
  ['a page', 'report tuning.json --out page.html', /<html/, 'page.html'],
])('%s is the same in another locale and time zone', async (_, command, expected, written) => {
  const results = await Promise.all(
    PLACES.map(async (env) => {
      const cwd = tempFolder(FILES);
      const { stdout } = await vibegate(command.split(' '), { cwd, env });
      return written ? readText(cwd, written) : stdout;
    }),
  );
  expect(results[0]).toMatch(expected);
  expect(results).toEqual(PLACES.map(() => results[0]));
});
