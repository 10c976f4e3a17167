import type { RunRecord } from '@vibegate/runs';
import { count, joinSections, shorten, titled } from '../format-text.ts';
import { isLive, movedAt, type RunSummary } from './summarize-runs.ts';

interface Status extends RunSummary {
  readonly folder: string;
  readonly reaped: readonly string[];
  readonly damaged: readonly string[];
}

const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
] as const;

export function formatStatus({ folder, counts, runs, reaped, damaged }: Status, now: number): string {
  const total = Object.values(counts).reduce((sum, amount) => sum + amount, 0);
  if (total === 0 && damaged.length === 0) return `There are no runs in ${folder}.`;

  const idWidth = runs.reduce((width, { id }) => Math.max(width, id.length), 0);
  const line = (run: RunRecord): string =>
    [run.id.padEnd(idWidth), run.phase.padEnd(7), formatAge(run, now).padEnd(10), describe(run)]
      .join('  ')
      .trimEnd();
  const tally = `${total - counts.done - counts.failed} live, ${counts.done} done, ${counts.failed} failed`;
  return joinSections([
    titled('Live', runs.filter(isLive).map(line)),
    titled('Ended', runs.filter((run) => !isLive(run)).map(line)),
    titled('Records that could not be read', damaged),
    [
      `${count(total, 'run')} in ${folder}: ${tally}.`,
      ...(reaped.length > 0 ? [`Reaped ${count(reaped.length, 'run')} just now.`] : []),
      ...(runs.length < total ? [`--all lists the other ${total - runs.length}.`] : []),
    ],
  ]);
}

function describe({ label, attempt = 1, sandboxed, reason }: RunRecord): string {
  const notes = [label, attempt > 1 && `attempt ${attempt}`, sandboxed === false && 'no sandbox', reason];
  return shorten(notes.filter(Boolean).join(', '));
}

function formatAge(run: RunRecord, now: number): string {
  if (movedAt(run) === 0) return '';
  const seconds = Math.max(0, (now - movedAt(run)) / 1000);
  const [unit, size] = UNITS.find(([, least]) => seconds >= least) ?? ['s', 1];
  return `${isLive(run) ? 'for ' : ''}${Math.floor(seconds / size)} ${unit}${isLive(run) ? '' : ' ago'}`;
}
