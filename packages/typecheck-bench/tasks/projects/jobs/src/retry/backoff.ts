import type { Settings } from '../config/settings.ts';

/** The wait doubles each time. `earlierRetries` is 0 for a job's first retry. */
export function retryDelay(settings: Settings, earlierRetries: number): number {
  return Math.min(settings.longestRetry, settings.firstRetry * 2 ** earlierRetries);
}
