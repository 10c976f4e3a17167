import { scaffold } from '@vibegate/scaffold';
import type { Output } from '../cli/output.ts';
import { readDataFile } from '../config/read-data-file.ts';
import { formatScaffolding } from './format-scaffolding.ts';

export interface InitFlags {
  readonly package?: string;
  readonly agent?: string;
  readonly workflow?: boolean;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

export async function initCommand(flags: InitFlags, output: Output): Promise<void> {
  const { dryRun = false } = flags;
  const result = await scaffold({
    ...flags,
    folder: process.cwd(),
    searchPath: process.env['PATH'] ?? '',
    loadConfig: (file) => readDataFile(file),
  });
  output.result({ ...result, dryRun }, formatScaffolding(result, dryRun));
}
