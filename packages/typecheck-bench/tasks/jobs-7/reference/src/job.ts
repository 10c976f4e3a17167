import type { Priority } from './priority.ts';

export type State = 'waiting' | 'running' | 'done' | 'dead';

export interface Job {
  /** Counts up in the order that jobs are added. */
  id: number;
  name: string;
  payload: string;
  priority: Priority;
  state: State;
  /** How many attempts have ended in failure. */
  failures: number;
  addedAt: number;
  /** When it may next be claimed. For a running job, that is when its lease ends. */
  dueAt: number;
}

export function isClaimable(job: Job, now: number): boolean {
  return (job.state === 'waiting' || job.state === 'running') && job.dueAt <= now;
}
