import { expect, test } from 'vitest';
import { readTrend } from './read-trend.ts';

const ledger = {
  page: 'Scores',
  dateColumn: 'Date',
  runColumn: 'Notes',
  overall: { heading: 'Overall', columns: { Ours: 'ui', HTML: 'html' } },
};
const trendOf = (page, replayed = false) =>
  readTrend({ readWikiPage: async () => page }, ledger, { date: '2026-03-05', replayed });
const table = (...rows) =>
  `## Overall\n\n| html | Notes | date | **Ours** |\n|-|-|-|-|\n${rows.join('\n')}\n`;

test('an edited ledger gives its scores by target, oldest first, up to the night', async () => {
  const page = table(
    '| 1 | | 2026-03-06 | 2 |',
    '| — | rerun | 2026-03-03 | **91** |',
    '| 70 | | March 3, 2026 | — |',
    '| | A new model from here on | | |',
    '| [60](https://example.com) | 12 prompts | 2026-03-01 (by hand) | 80.5 |',
  );
  expect(await trendOf(`\uFEFF${page.replaceAll('\n', '\r\n')}`)).toEqual({
    notMeasured: [],
    trend: [
      { date: '2026-03-01', scores: { ui: 80.5, html: 60 } },
      { date: '2026-03-03', scores: { ui: 91, html: 70 } },
    ],
  });
});

test("a replay's row is no part of a real night's trend", async () => {
  const page = table(
    '| 1 | [results (replayed)](x) | 2026-03-01 | 2 |',
    '| 1 | [results](x) | 2026-03-02 | 2 |',
  );
  expect((await trendOf(page)).trend).toMatchObject([{ date: '2026-03-02' }]);
  expect((await trendOf(page, true)).trend).toHaveLength(2);
});

test.each([
  ['85 (2 runs)', 85],
  ['85\\*', 85],
  ['85%', 85],
  ['85/100', 85],
  ['0', 0],
  ['~~80~~ 85', null],
  ['n/a (3 trials)', null],
  ['see note 2', null],
  ['-3', null],
  ['850', null],
  ['', null],
])('the cell "%s" is the score %s', async (cell, score) => {
  const { trend } = await trendOf(table(`| 1 | | 2026-03-01 | ${cell} |`));
  expect(trend[0].scores.ui).toBe(score);
});

test.each([
  [null, /There is no ledger/],
  ['# Scores\n', /could not be read.*Overall/],
])('the ledger %j gives no trend, and says why', async (page, note) => {
  expect(await trendOf(page)).toEqual({ trend: [], notMeasured: [expect.stringMatching(note)] });
});
