const MILLISECONDS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const PART = /(\d+)(h|m|s|ms)/g;

/** Reads one or more parts, such as `45s` or `1h30m`, as milliseconds. */
export function parseDuration(text: string): number {
  if (text === '' || text.replace(PART, '') !== '') throw new SyntaxError(`"${text}" is not a duration.`);
  let total = 0;
  for (const [, count, unit = ''] of text.matchAll(PART)) total += Number(count) * (MILLISECONDS[unit] ?? 0);
  return total;
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 1000) return `${milliseconds}ms`;
  const seconds = Math.round(milliseconds / 1000);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m${seconds % 60}s`;
}
