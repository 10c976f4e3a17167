import { readNightRecord } from '@vibegate/debugger';
import { writeNightReport } from '@vibegate/report';
import { listGaps, writeNightPage } from '@vibegate/report/internal';
import type { LoadedConfig } from '../config/load-config.ts';
import { openForge } from '../forge/open-forge.ts';
import type { Output } from '../cli/output.ts';
import { locateOut } from './locate-out.ts';

export async function reportCommand(
  config: LoadedConfig,
  { date, out }: { readonly date?: string; readonly out?: string },
  output: Output,
): Promise<void> {
  const file = out === undefined ? undefined : locateOut(out);
  const forge = await openForge(config, { log: output.log, preview: 'none' });
  const record = await readNightRecord(config.settings, { forge, date });
  if (file !== undefined) await writeNightReport(record, file);
  const report = file ?? (await writeNightPage(record, config.reportsFolder));
  output.result({ date: record.date, report, notMeasured: listGaps(record) }, report);
}
