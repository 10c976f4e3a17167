import { replaceFile } from '@vibegate/runs';
import { renderPage } from '../html/page.ts';
import { badge, section } from '../html/parts.ts';
import { table } from '../html/table.ts';
import type { NightRecord } from '../night-record.ts';

/** Writes a page that opens from disk with no network. */
export async function writeNightReport(record: NightRecord, file: string): Promise<void> {
  const rows = (record.failures ?? []).map((failure) => [
    failure.signature,
    badge(failure.class),
    failure.reason,
  ]);
  const columns = ['Signature', 'Class', 'Reason'].map((heading) => ({ heading }));
  const body = section('failures', 'Failures', table('Failures', columns, rows));
  await replaceFile(
    file,
    renderPage({ kind: 'Night report', title: `${record.library}, ${record.date}`, body }),
  );
}
