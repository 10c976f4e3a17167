import { causeOfDeath } from './owner.ts';
import type { RunRecord } from './run-record.ts';

const LONGEST_SETUP_MS = 600_000;

/** Why a run that has not ended is to be reaped, if it is. `touchedMs` is when its record was last touched. */
export function findFault(
  record: RunRecord,
  touchedMs: number,
): { readonly reason: string; readonly isOwnerAlive: boolean } | undefined {
  const death = causeOfDeath(record, touchedMs);
  if (death !== undefined) return { reason: `${death} during ${record.phase}`, isOwnerAlive: false };
  const startedMs = record.startedAt === undefined ? touchedMs : Date.parse(record.startedAt);
  if (record.phase !== 'setup' || !(Date.now() - startedMs > LONGEST_SETUP_MS)) return undefined;
  return { reason: 'it was stuck in setup for ten minutes', isOwnerAlive: true };
}
