import type { Issue } from '@vibegate/github-io';
import { nightDate, NIGHT_LABEL } from '@vibegate/results/internal';
import type { NightContext } from '@vibegate/runner';

export interface NightIssue extends Issue {
  readonly date: string;
}

export interface OpenNight {
  readonly date: string;
  readonly issue: string;
}

/** The trusted issues that name a date, oldest first. The log says why an open one is passed over. */
export async function listNightIssues({
  forge,
  log,
}: Pick<NightContext, 'forge' | 'log'>): Promise<NightIssue[]> {
  return (await forge.listIssues({ label: NIGHT_LABEL })).flatMap((issue) => {
    const date = nightDate(issue.title);
    if (date !== undefined && issue.isTrusted !== false) return { ...issue, date };
    const why = date === undefined ? 'its title has no valid date' : 'its author is not a trusted one';
    if (issue.state === 'open') log(`Ignoring ${issue.url}: ${why}.`);
    return [];
  });
}

/** The newest open issue of each date, oldest date first. */
export function listOpenNights(issues: readonly NightIssue[]): OpenNight[] {
  const newest = new Map(issues.filter(({ state }) => state === 'open').map(({ date, url }) => [date, url]));
  return [...newest]
    .map(([date, issue]) => ({ date, issue }))
    .toSorted((left, right) => left.date.localeCompare(right.date, 'en'));
}
