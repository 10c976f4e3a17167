import { resolve } from 'node:path';
import { findStored } from '@vibegate/report/internal';
import type { Output } from '../cli/output.ts';
import { locateOut } from './locate-out.ts';
import { pageBeside, writeStoredPage } from './stored-page.ts';

export async function storedReportCommand(
  path: string,
  { out }: { readonly out?: string },
  output: Output,
): Promise<void> {
  const { file, stored } = findStored(resolve(path));
  const report = out === undefined ? pageBeside(file) : locateOut(out);
  await writeStoredPage(stored, report);
  output.result({ source: file, report }, report);
}
