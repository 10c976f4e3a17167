import type { Site } from './options.ts';

export const RETRY_PAUSES_MS = [1000, 4000, 15_000];

/** Tries again after each pause, and says so, for as long as the failure is one that may pass. */
export async function retryWhile<Result>(
  { log, clock }: Pick<Site, 'log' | 'clock'>,
  mayPass: (error: Error) => boolean,
  work: () => Promise<Result>,
): Promise<Result> {
  for (const pauseMs of RETRY_PAUSES_MS) {
    try {
      return await work();
    } catch (error) {
      if (!mayPass(error as Error)) throw error;
      log(`Trying again in ${pauseMs / 1000} s: ${(error as Error).message}`);
      await clock.sleep(pauseMs);
    }
  }
  return work();
}
