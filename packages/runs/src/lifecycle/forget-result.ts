import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { RESULT_FILE } from './claim-run.ts';
import { checkRoot } from './run-record.ts';

/** Has a finished run's work done again when it is next begun. Its other files stay. */
export function forgetResult(root: string, id: string): void {
  checkRoot(root);
  rmSync(join(root, basename(id), RESULT_FILE), { force: true });
}
