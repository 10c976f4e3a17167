import { hasEnded, type Phase, type RunRecord } from './run-record.ts';

export interface RunSurvey<Run extends RunRecord> {
  readonly counts: Readonly<Record<Phase, number>>;
  /** How many of those that are `done` had an agent that errored or hit a limit. */
  readonly unfinishedAgents: number;
  /** In the order that they began, so that none moves while it is watched. */
  readonly live: readonly Run[];
  /** The latest first. */
  readonly ended: readonly Run[];
}

export function surveyRuns<Run extends RunRecord>(runs: readonly Run[]): RunSurvey<Run> {
  const counts = { setup: 0, agent: 0, grading: 0, done: 0, failed: 0 };
  for (const { phase } of runs) counts[phase]++;
  const byId = runs.toSorted((left, right) => Number(left.id > right.id) - Number(left.id < right.id));
  return {
    counts,
    unfinishedAgents: runs.filter(
      ({ phase, agent }) => phase === 'done' && agent && agent.outcome !== 'completed',
    ).length,
    live: byId.filter((run) => !hasEnded(run)).toSorted((a, b) => timeOf(a.startedAt) - timeOf(b.startedAt)),
    ended: byId.filter(hasEnded).toSorted((a, b) => timeOf(b.updatedAt) - timeOf(a.updatedAt)),
  };
}

function timeOf(time = ''): number {
  return Date.parse(time) || 0;
}
