import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { summarizeBench, type StoredBench } from '@vibegate/results';
import { replaceFile } from '@vibegate/runs/internal';
import { renderPage } from '../html/page.ts';
import { badge } from '../html/parts.ts';
import { outcomeSection } from './outcome-section.ts';
import { runsSection } from './runs-section.ts';
import { strategiesSection } from './strategies-section.ts';
import { BENCH_STYLE } from './style.ts';
import { tasksSection } from './tasks-section.ts';

/** Writes a page that opens from disk with no network. */
export async function writeBenchReport(bench: StoredBench, file: string): Promise<void> {
  const rows = summarizeBench(bench);
  const agents = [...new Set(bench.runs.map(({ agent }) => agent))];
  const hasRuns = bench.runs.length > 0;
  const page = renderPage({
    kind: 'Repair bench',
    title: `Repair strategies: ${bench.name}`,
    facts: [
      ...(bench.replayed ? [badge('Replayed', 'warning')] : []),
      ...(hasRuns ? [`Agent: ${agents.join(', ')}`] : []),
      `Round ${bench.round}`,
    ],
    navigation: [
      { href: '#outcome', label: 'Outcome' },
      { href: '#strategies', label: 'Strategies' },
      { href: '#tasks', label: 'Tasks' },
      ...(hasRuns ? [{ href: '#runs', label: 'Runs' }] : []),
    ],
    body: [
      outcomeSection(bench, rows),
      strategiesSection(bench, rows),
      tasksSection(bench),
      hasRuns ? runsSection(bench) : null,
    ],
    style: BENCH_STYLE,
  });
  await mkdir(dirname(file), { recursive: true });
  await replaceFile(file, page);
}
