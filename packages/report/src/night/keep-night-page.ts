import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { replaceFile } from '@vibegate/runs/internal';
import type { NightRecord } from '../night-record.ts';
import { writeNightReport } from './write-night-report.ts';

/** Writes a night's page in the reports folder, with a stamp of what it shows, and returns its path. */
export async function writeNightPage(record: NightRecord, folder: string): Promise<string> {
  const { page, stamp } = locate(record, folder);
  await rm(stamp, { force: true });
  await writeNightReport(record, page);
  await replaceFile(stamp, stampOf(record));
  return page;
}

/** Leaves the page of a night that has not changed, since it may hold screenshots that have since been deleted. */
export async function updateNightPage(record: NightRecord, folder: string): Promise<string> {
  const { page, stamp } = locate(record, folder);
  const isCurrent = existsSync(page) && (await readFile(stamp, 'utf8').catch(() => null)) === stampOf(record);
  return isCurrent ? page : writeNightPage(record, folder);
}

function locate({ date }: NightRecord, folder: string): { page: string; stamp: string } {
  return { page: join(folder, `${date}.html`), stamp: join(folder, `.${date}.sha256`) };
}

/** Of the night itself, and not of what is looked up around it: screenshots, the ledger and earlier nights. */
function stampOf({ night, trials, failures, debuggerSpent, isPreview, links }: NightRecord): string {
  const own = failures?.map((failure) => ({ ...failure, earlierNights: [], nightsSearched: 0 }));
  const shown = [night, trials.map(({ trial }) => trial.id), own, debuggerSpent, isPreview, links];
  return createHash('sha256').update(JSON.stringify(shown)).digest('hex');
}
