import type { NightContext } from '@vibegate/runner';
import { debugUnderLock, type DebugReport } from './debug-night.ts';
import { listNightIssues, listOpenNights, type OpenNight } from './night-issues.ts';
import type { DebuggerSettings } from './settings.ts';

export interface BacklogReport {
  /** Oldest first. */
  readonly nights: readonly (DebugReport | FailedNight)[];
}

/** Its issue is still open. */
export interface FailedNight extends OpenNight {
  readonly status: 'failed';
  readonly error: string;
}

/** Debugs every open night up to the context's date. One that fails holds up no other. */
export async function debugBacklog(
  settings: DebuggerSettings,
  context: NightContext,
): Promise<BacklogReport> {
  await context.forge.checkAccess?.();
  const open = listOpenNights(await listNightIssues(context)).filter(({ date }) => date <= context.date);
  const nights: (DebugReport | FailedNight)[] = [];
  for (const { date, issue } of open) {
    context.log(`Debugging the night of ${date}`);
    try {
      nights.push(await debugUnderLock(settings, { ...context, date }));
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      context.log(`The night of ${date} stays open. ${message}`);
      nights.push({ date, issue, status: 'failed', error: message });
    }
  }
  return { nights };
}
