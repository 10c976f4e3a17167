import { NoNightError, readNightRecord, type RecordRequest } from '@vibegate/debugger';
import { UnscoredNightError } from '@vibegate/runner';
import type { LoadedConfig } from '../config/load-config.ts';
import { reportLine, type Reported } from './report-line.ts';

interface Context extends RecordRequest {
  readonly log: (line: string) => void;
}

/** Does a night's work, and writes its page however that ends. */
export async function withNightReport<Result extends { readonly date: string }>(
  config: LoadedConfig,
  context: Context,
  work: () => Promise<Result>,
): Promise<Result & Reported> {
  const result = await reportIfFailing(config, context, work);
  return { ...result, report: await reportNight(config, { ...context, date: result.date }) };
}

export async function reportIfFailing<Result>(
  config: LoadedConfig,
  context: Context,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const unpublished = error instanceof UnscoredNightError ? error.measured : undefined;
    if (unpublished || context.date !== undefined) {
      const report = await reportNight(config, { ...context, unpublished });
      if (report !== null) context.log(reportLine(report));
    }
    throw error;
  }
}

/** It never throws: the night's work is done, and its exit status is about that. */
export async function reportNight(config: LoadedConfig, context: Context): Promise<string | null> {
  try {
    const record = await readNightRecord(config.settings, context);
    const { updateNightPage } = await import('@vibegate/report/internal');
    return await updateNightPage(record, config.reportsFolder);
  } catch (error) {
    if (!(error instanceof NoNightError)) {
      context.log(`warning: the night's report was not written. ${(error as Error).message}`);
    }
    return null;
  }
}
