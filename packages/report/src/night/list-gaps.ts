import { summarizeNight } from '@vibegate/results';
import type { NightRecord } from '../night-record.ts';

/** With what the page tells by other means, so that an empty list means a night measured in full. */
export function listGaps({ night, failures, notMeasured }: NightRecord): string[] {
  const unrendered = night === null ? [] : summarizeNight(night).notMeasured;
  const unfinished = failures === null ? ['The Debugger has not finished this night.'] : [];
  return [...new Set([...unfinished, ...unrendered, ...notMeasured])];
}
