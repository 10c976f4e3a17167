import { listRuns, reapRuns } from '@vibegate/runs';
import type { Output } from '../output.ts';
import { formatStatus } from './format-status.ts';
import { summarizeRuns } from './summarize-runs.ts';

export interface StatusFlags {
  readonly all?: boolean;
  readonly config?: string;
  readonly json?: boolean;
  readonly serve?: boolean;
  readonly port?: number;
}

export async function statusCommand(
  runsFolder: string,
  { all = false }: StatusFlags,
  output: Output,
): Promise<void> {
  const reaped = (await reapRuns(runsFolder)).map(({ id }) => id);
  const damaged: string[] = [];
  const records = await listRuns(runsFolder, { onDamaged: (file) => damaged.push(file) });
  const status = { folder: runsFolder, ...summarizeRuns(records, all), reaped, damaged };
  output.result(status, formatStatus(status, Date.now()));
}
