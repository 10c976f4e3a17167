import type { Job, State } from './job.ts';
import { byUrgency } from './priority.ts';
import { formatDuration } from './time/duration.ts';

export function countByState(jobs: readonly Job[]): Record<State, number> {
  const counts = { waiting: 0, running: 0, done: 0, dead: 0 };
  for (const job of jobs) counts[job.state] += 1;
  return counts;
}

/** The waiting jobs, the most urgent first. */
export function backlog(jobs: readonly Job[], now: number): string[] {
  return jobs
    .filter((job) => job.state === 'waiting')
    .toSorted(byUrgency)
    .map((job) => (job.dueAt > now ? `${job.name} (in ${formatDuration(job.dueAt - now)})` : job.name));
}

/** How long ago the oldest unfinished job was added, however often it has been tried since. */
export function oldestAge(jobs: readonly Job[], now: number): number {
  const unfinished = jobs.filter((job) => job.state === 'waiting' || job.state === 'running');
  return Math.max(0, ...unfinished.map((job) => now - job.dueAt));
}
