import type { RunRecord } from '@vibegate/runs';
import type { RunObserver } from '@vibegate/runs/internal';
import { count, joinSections, shorten, titled } from '../cli/format-text.ts';

interface Status extends ReturnType<RunObserver['list']> {
  readonly folder: string;
  readonly reaped: readonly string[];
}

const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
] as const;

export function formatStatus(status: Status, now: number): string {
  const { folder, counts, unfinishedAgents, live, ended, reaped, damaged } = status;
  const runs = [...live, ...ended];
  const total = Object.values(counts).reduce((sum, amount) => sum + amount, 0);
  if (total === 0 && damaged.length === 0) return `There are no runs in ${folder}.`;

  const idWidth = runs.reduce((width, { id }) => Math.max(width, id.length), 0);
  const line = (run: RunRecord, age: string): string =>
    [run.id.padEnd(idWidth), run.phase.padEnd(7), age.padEnd(10), describe(run)].join('  ').trimEnd();
  const tally = `${live.length} live, ${counts.done} done, ${counts.failed} failed`;
  return joinSections([
    titled(
      'Live',
      live.map((run) =>
        line(
          run,
          formatAge(run, now, (age) => `for ${age}`),
        ),
      ),
    ),
    titled(
      'Ended',
      ended.map((run) =>
        line(
          run,
          formatAge(run, now, (age) => `${age} ago`),
        ),
      ),
    ),
    titled('Records that could not be read', damaged),
    [
      `${count(total, 'run')} in ${folder}: ${tally}.`,
      ...(unfinishedAgents > 0
        ? [`In ${unfinishedAgents} of those that are done, the agent errored or hit a limit.`]
        : []),
      ...(reaped.length > 0 ? [`Reaped ${count(reaped.length, 'run')} just now.`] : []),
      ...(runs.length < total ? [`--all lists the other ${total - runs.length}.`] : []),
    ],
  ]);
}

function describe({ label, attempt = 1, sandboxed, reason, agent }: RunRecord): string {
  const ending = agent && agent.outcome !== 'completed' && `agent ${agent.outcome}: ${agent.reason}`;
  const notes = [
    label,
    attempt > 1 && `attempt ${attempt}`,
    sandboxed === false && 'no sandbox',
    reason ?? ending,
  ];
  return shorten(notes.filter(Boolean).join(', '));
}

function formatAge({ updatedAt = '' }: RunRecord, now: number, phrase: (age: string) => string): string {
  const seconds = Math.max(0, (now - Date.parse(updatedAt)) / 1000);
  if (Number.isNaN(seconds)) return '';
  const [unit, size] = UNITS.find(([, least]) => seconds >= least) ?? ['s', 1];
  return phrase(`${Math.floor(seconds / size)} ${unit}`);
}
