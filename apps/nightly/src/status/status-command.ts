import { reapRuns } from '@vibegate/runs';
import { observeRuns } from '@vibegate/runs/internal';
import type { Output } from '../cli/output.ts';
import { formatStatus } from './format-status.ts';

export interface StatusFlags {
  readonly all?: boolean;
  readonly config?: string;
  readonly json?: boolean;
  readonly serve?: boolean;
  readonly port?: number;
}

const RECENT_RUNS = 10;

export async function statusCommand(
  runsFolder: string,
  { all = false }: StatusFlags,
  output: Output,
): Promise<void> {
  const reaped = (await reapRuns(runsFolder)).map(({ id }) => id);
  const survey = observeRuns(runsFolder).list();
  const status = {
    folder: runsFolder,
    ...survey,
    ended: survey.ended.slice(0, all ? undefined : RECENT_RUNS),
    reaped,
  };
  const { live, ended, ...totals } = status;
  output.result({ ...totals, runs: [...live, ...ended] }, formatStatus(status, Date.now()));
}
