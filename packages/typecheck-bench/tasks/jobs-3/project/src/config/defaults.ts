import { parseDuration } from '../time/duration.ts';

export const DEFAULTS = {
  maxAttempts: 4,
  firstRetry: parseDuration('2s'),
  longestRetry: parseDuration('1m'),
  lease: '1m30s',
};
