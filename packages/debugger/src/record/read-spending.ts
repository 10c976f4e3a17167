import type { NightRecord } from '@vibegate/report';
import { addSpending, parseSpending, SPENDING_FILE } from '@vibegate/results/internal';
import { refuseNewer } from '@vibegate/runs/internal';
import { parseJson, type BranchFiles } from './read-results.ts';

/** The Debugger saves its spending with the gate's first trials, so with neither on the branch it has spent nothing. */
export function readSpending(
  files: BranchFiles,
  trials: NightRecord['trials'],
): Pick<NightRecord, 'debuggerSpent' | 'notMeasured'> {
  const text = files[SPENDING_FILE];
  if (text === undefined && trials.every(({ trial }) => trial.phase === 'run')) {
    return { debuggerSpent: addSpending([]), notMeasured: [] };
  }
  refuseNewer(parseJson(text), `${SPENDING_FILE} on the results branch`);
  try {
    return { debuggerSpent: parseSpending(text ?? '', SPENDING_FILE), notMeasured: [] };
  } catch {
    return {
      notMeasured: [`${SPENDING_FILE} is missing or damaged, so the cost leaves out the gate and the fixer.`],
    };
  }
}
