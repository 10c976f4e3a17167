import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { appendRowToFile, createTable } from '../packages/ledger/src/index.ts';
import { parseMarkdown } from '../packages/ledger/src/markdown.ts';
import { installCli } from './install-cli.ts';
import { median, medianTime, time, type Measurement } from './measure.ts';

const YEAR = 365;
const RUNS = 5;
const YEAR_TARGET_MS = 1000;
const GROWTH_TARGET = 10;

const SCORES = ['Ours', 'Ours with Tailwind', 'Baseline', 'HTML'];
const ROW = { Date: '2026-03-01', Ours: 91, Run: { text: 'results', url: 'https://example.com/results' } };

type Append = () => unknown;

export async function measure(): Promise<Measurement[]> {
  await using cli = await installCli();
  const file = join(cli.project, 'Scores.md');
  return [
    ...(await timeYearAndDecade(file, 'appendRowToFile', () =>
      appendRowToFile(file, { table: 'Overall', row: ROW }),
    )),
    ...(await timeYearAndDecade(file, 'vibegate ledger append', () =>
      execa(cli.command, ['ledger', 'append', file, '--table', 'Overall', '--row', JSON.stringify(ROW)]),
    )),
    await measureWholeParse(),
  ];
}

async function measureWholeParse(): Promise<Measurement> {
  const page = ledgerOf(YEAR);
  return {
    name: `remark on the whole page, ${YEAR} rows`,
    milliseconds: await medianTime(RUNS, () => parseMarkdown(page)),
    note: 'baseline: one parse, where an append needs two',
  };
}

async function timeYearAndDecade(file: string, way: string, append: Append): Promise<Measurement[]> {
  const year = await timeAppend(file, YEAR, append);
  const decade = await timeAppend(file, 10 * YEAR, append);
  return [
    {
      name: `${way}, ${YEAR} rows`,
      milliseconds: year,
      note: `target ${YEAR_TARGET_MS / 1000} s`,
      meetsTarget: year <= YEAR_TARGET_MS,
    },
    {
      name: `${way}, ${10 * YEAR} rows`,
      milliseconds: decade,
      note: `${(decade / year).toFixed(1)} times the year, target ${GROWTH_TARGET}`,
      meetsTarget: decade <= GROWTH_TARGET * year,
    },
  ];
}

async function timeAppend(file: string, nights: number, append: Append): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run += 1) {
    await writeFile(file, ledgerOf(nights));
    times.push(await time(append));
    const isWritten = (await readFile(file, 'utf8')).includes(`| ${ROW.Date} | ${ROW.Ours} |`);
    if (!isWritten) throw new Error('the append wrote no row.');
  }
  return median(times);
}

/** The page that a night keeps: two tables, each with a row and a link for every night. */
function ledgerOf(nights: number): string {
  const rows = Array.from({ length: nights }, (_, night) => {
    const date = new Date(Date.UTC(2010, 0, 1 + night)).toISOString().slice(0, 10);
    const scores = SCORES.map((_name, column) => 60 + ((night * 7 + column * 13) % 40)).join(' | ');
    return `| ${date} | ${scores} | [results](https://example.com/ui/tree/vibe-test/nightly-${date}) |\n`;
  }).join('');
  return ['Overall', 'Breakdown']
    .map((heading) => createTable(heading, ['Date', ...SCORES, 'Run']) + rows)
    .join('\n');
}
