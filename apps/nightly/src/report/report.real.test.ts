import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText, snapshot, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { vibegate, vibegateJson } from '../testing/cli.ts';
import { sumsLibrary } from '../testing/sums-library.ts';

const AGENT = ['--agent', 'command:sh scripted-agent.sh'];
const on = (day: number) => ['--date', `2026-03-0${day}`];

test('each step of a night writes its page, and report writes it again without touching the forge', async () => {
  const cwd = sumsLibrary();
  const pages = [1, 2].map((day) => join(cwd, `.vibegate/reports/2026-03-0${day}.html`));
  expect(await vibegateJson(['run', ...AGENT, ...on(1)], { cwd })).toMatchObject({ report: pages[0] });
  await vibegateJson(['run', '--shard', '1/1', ...AGENT, ...on(2)], { cwd });
  expect(await vibegateJson(['merge', ...on(2)], { cwd })).toMatchObject({ report: pages[1] });
  const unfinished = readText(pages[1]);
  expect((await vibegateJson(['report'], { cwd })).notMeasured.join()).toMatch(
    /has not finished.*maintainability were not scored for sums/,
  );

  const { nights } = await vibegateJson(['debug', '--backlog', ...on(2)], { cwd });
  expect(nights.map(({ report }) => report)).toEqual(pages);
  const finished = readText(pages[1]);
  expect(finished).not.toBe(unfinished);

  const forge = snapshot(join(cwd, '.vibegate/forge'));
  const out = join(cwd, 'new földer/night.html');
  expect(await vibegateJson(['report', '--out', out], { cwd })).toMatchObject({
    date: '2026-03-02',
    report: out,
  });
  expect([readText(out), snapshot(join(cwd, '.vibegate/forge'))]).toEqual([finished, forge]);
  expect(await vibegate(['report', ...on(3)], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('The nights are: 2026-03-01, 2026-03-02.'),
  });

  rmSync(pages[1]);
  expect(await vibegateJson(['debug', ...on(2)], { cwd })).toMatchObject({ status: 'nothing-to-do' });
  expect(readText(pages[1])).toBe(finished);
});

test('a night whose Debugger fails still has a page', async () => {
  const cwd = sumsLibrary();
  const { report } = await vibegateJson(['run', ...AGENT], { cwd });
  rmSync(report);
  rmSync(join(cwd, '.vibegate/forge/wiki.git'), { recursive: true });
  expect(await vibegate(['debug'], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(report),
  });
  expect(readText(report)).toContain('There is no ledger');
});

test('a page that cannot be written is only a warning', async () => {
  const cwd = sumsLibrary();
  writeFiles(cwd, { '.vibegate/reports': 'A file is in the way.' });
  const { exitCode, stdout, stderr } = await vibegate(['night', ...AGENT, '--json'], { cwd });
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([0, { closed: true, report: null }]);
  expect(stderr).toContain("warning: the night's report was not written");
});

const BENCH = JSON.stringify({
  version: 1,
  name: 'mine',
  round: 'a',
  replayed: false,
  settings: {},
  spent: { trials: 0, priced: 0, cost: 0 },
  contexts: [],
  runs: [],
});

test("a bench's page is made from its folder, with no config", async () => {
  const cwd = tempFolder({ 'results/mine.a.json': `\uFEFF${BENCH}`, 'results/package.json': '{}' });
  const { report } = await vibegateJson(['report', 'results'], { cwd });
  expect([report, readText(report)]).toEqual([
    join(cwd, 'results/mine.a.html'),
    expect.stringContaining('mine'),
  ]);
});

test.each([
  [['gone.json'], /does not exist/],
  [['other.json'], /is neither/],
  [['torn.json'], /is not valid JSON/],
  [['.'], /holds 2 results. Name one:\n.*one.json\n.*torn.json/],
  [['one.json', '--out', 'one.json'], /Expected --out to name an .html file/],
  [['one.json', '--out', 'one.json/new/page.html'], /one.json is a file, and cannot hold it/],
  [['one.json', '--out', 'old.html'], /old.html is a folder/],
  [['one.json', ...on(1)], /either it or one.json/],
])('report %j is refused', async (args, message) => {
  const cwd = tempFolder({
    'one.json': BENCH,
    'torn.json': BENCH.slice(0, 60),
    'other.json': '{}',
    'old.html/a': '',
  });
  expect(await vibegate(['report', ...args], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
});
