import { z } from 'zod';

export const NIGHT_LABEL = 'vibe-test-nightly';

export function resultsBranch(date: string): string {
  return `vibe-test/nightly-${date}`;
}

export function nightTitle(date: string): string {
  return `Vibe Test — nightly ${date}`;
}

/** The first date in an issue's title, unless the calendar has no such day. */
export function nightDate(title: string): string | undefined {
  return z.iso.date().safeParse(/(?<!\d)\d{4}-\d{2}-\d{2}(?!\d)/.exec(title)?.[0]).data;
}

/** The newest trusted issue for a date, among issues listed oldest first. */
export function findNightIssue<Issue extends { readonly title: string; readonly isTrusted?: boolean }>(
  issues: readonly Issue[],
  date: string,
): Issue | undefined {
  return issues.findLast(({ title, isTrusted }) => isTrusted !== false && nightDate(title) === date);
}
