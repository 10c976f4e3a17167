import { basename, dirname, join } from 'node:path';
import type { Stored } from '@vibegate/report/internal';

/** Beside the stored file, and named after it. */
export function pageBeside(file: string): string {
  const name = basename(file) === 'tuning.json' ? 'report' : basename(file).replace(/\.json$/i, '');
  return join(dirname(file), `${name}.html`);
}

export async function writeStoredPage(stored: Stored, file: string): Promise<void> {
  const { writeBenchReport, writeTuningReport } = await import('@vibegate/report');
  await ('tuning' in stored ? writeTuningReport(stored.tuning, file) : writeBenchReport(stored.bench, file));
}

/** For a command whose work is done and saved, so that a page which cannot be written is only a warning. */
export async function reportStored(
  stored: Stored,
  source: string,
  log: (line: string) => void,
): Promise<string | null> {
  const file = pageBeside(source);
  try {
    await writeStoredPage(stored, file);
    return file;
  } catch (error) {
    log(`warning: ${file} was not written. ${(error as Error).message}`);
    return null;
  }
}
