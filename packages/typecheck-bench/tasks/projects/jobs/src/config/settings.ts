import { DEFAULTS } from './defaults.ts';

export type Settings = typeof DEFAULTS;

export function resolveSettings(overrides: Partial<Settings> = {}): Settings {
  const settings = { ...DEFAULTS, ...overrides };
  if (settings.maxAttempts < 1) throw new RangeError('A job needs at least one attempt.');
  if (settings.firstRetry > settings.longestRetry) throw new RangeError('The first retry is the shortest.');
  return settings;
}
