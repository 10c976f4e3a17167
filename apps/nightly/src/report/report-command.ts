import { resolve } from 'node:path';
import { readNightRecord } from '@vibegate/debugger';
import { writeNightReport } from '@vibegate/report';
import type { LoadedConfig } from '../load-config.ts';
import { openForge } from '../open-forge.ts';
import type { Output } from '../output.ts';
import { nightReportFile } from './night-report.ts';

export async function reportCommand(
  config: LoadedConfig,
  { date, out }: { readonly date?: string; readonly out?: string },
  output: Output,
): Promise<void> {
  const forge = await openForge(config, { log: output.log, preview: 'none' });
  const record = await readNightRecord(config.settings, { forge, date });
  const report = out === undefined ? nightReportFile(config, record.date) : resolve(out);
  await writeNightReport(record, report);
  output.result({ date: record.date, report, notMeasured: record.notMeasured }, report);
}
