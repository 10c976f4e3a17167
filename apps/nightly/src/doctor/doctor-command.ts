import { formatCheckup, runChecks } from '@vibegate/doctor';
import type { Output } from '../cli/output.ts';
import { loadSetup } from './load-setup.ts';
import type { DoctorFlags } from './register.ts';

export async function doctorCommand(flags: DoctorFlags, output: Output): Promise<void> {
  await using setup = await loadSetup(flags, output);
  const checkup = await runChecks(setup, output);
  const verdict = checkup.counts.failed > 0 ? 'found' : 'done';
  output.result(checkup, formatCheckup(checkup), 'problem' in setup.config ? 'couldNotWork' : verdict);
}
