import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '../if-possible.ts';
import { NewerFormatError } from '../refuse-newer.ts';
import { checkRoot, readRecord, RECORD_FILE, type RunRecord } from './run-record.ts';

export interface ListOptions {
  /** Gets the path of each record that cannot be read, which is otherwise an error. */
  readonly onDamaged?: (file: string) => void;
}

export async function listRuns(root: string, { onDamaged }: ListOptions = {}): Promise<RunRecord[]> {
  const records: RunRecord[] = [];
  for (const folder of listRunFolders(root)) {
    try {
      records.push(readRecord(folder));
    } catch (error) {
      if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') continue;
      if (error instanceof NewerFormatError) throw error;
      const file = join(folder, RECORD_FILE);
      if (!onDamaged) {
        throw new Error(`${file} is not a run record that this Vibegate reads.`, { cause: error });
      }
      onDamaged(file);
    }
  }
  return records;
}

/** A name that starts with a dot is a run that is still being claimed. */
export function listRunFolders(root: string): string[] {
  checkRoot(root);
  const names = existsSync(root) ? readdirSync(root).toSorted() : [];
  return names.filter((name) => !name.startsWith('.')).map((name) => join(root, name));
}
