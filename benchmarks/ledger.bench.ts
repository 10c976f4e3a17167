import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { appendRowToFile, createTable } from '../packages/ledger/src/index.ts';
import { parseMarkdown } from '../packages/ledger/src/markdown.ts';
import { median, medianTime, time, type Measurement } from './measure.ts';

const MAIN = fileURLToPath(new URL('../apps/nightly/src/main.ts', import.meta.url));
const YEAR = 365;
const RUNS = 5;
const YEAR_TARGET_MS = 1000;
const GROWTH_TARGET = 10;

const SCORES = ['Ours', 'Ours with Tailwind', 'Baseline', 'HTML'];
const ROW = { Date: '2026-03-01', Ours: 91, Run: { text: 'results', url: 'https://example.com/results' } };

const WAYS = {
  appendRowToFile: (file: string) => appendRowToFile(file, { table: 'Overall', row: ROW }),
  'vibegate ledger append': (file: string) =>
    vibegate('ledger', 'append', file, '--table', 'Overall', '--row', JSON.stringify(ROW)),
};

export async function measure(): Promise<Measurement[]> {
  const folder = await mkdtemp(join(tmpdir(), 'vibegate-ledger-'));
  try {
    const file = join(folder, 'Scores.md');
    return [...(await measureLibrary(file)), ...(await measureCommand(file)), await measureWholeParse()];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function measureLibrary(file: string): Promise<Measurement[]> {
  const [year, decade] = await timeYearAndDecade(file, 'appendRowToFile');
  return [
    { ...year, note: `target ${YEAR_TARGET_MS / 1000} s`, meetsTarget: year.milliseconds <= YEAR_TARGET_MS },
    decade,
  ];
}

async function measureCommand(file: string): Promise<Measurement[]> {
  const [year, decade] = await timeYearAndDecade(file, 'vibegate ledger append');
  const startUp = await medianTime(RUNS, () => vibegate('--version'));
  return [
    { ...year, note: 'a new process, from source' },
    decade,
    { name: 'vibegate --version', milliseconds: startUp, note: 'baseline: start-up alone' },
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

async function timeYearAndDecade(file: string, way: keyof typeof WAYS): Promise<[Measurement, Measurement]> {
  const year = await timeAppend(file, YEAR, WAYS[way]);
  const decade = await timeAppend(file, 10 * YEAR, WAYS[way]);
  return [
    { name: `${way}, ${YEAR} rows`, milliseconds: year },
    {
      name: `${way}, ${10 * YEAR} rows`,
      milliseconds: decade,
      note: `${(decade / year).toFixed(1)} times the year, target ${GROWTH_TARGET}`,
      meetsTarget: decade <= GROWTH_TARGET * year,
    },
  ];
}

async function timeAppend(file: string, nights: number, append: (file: string) => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run += 1) {
    await writeFile(file, ledgerOf(nights));
    times.push(await time(() => append(file)));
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

function vibegate(...args: string[]): Promise<unknown> {
  return execa(process.execPath, ['--conditions=@vibegate/source', '--import', 'tsx', MAIN, ...args]);
}
