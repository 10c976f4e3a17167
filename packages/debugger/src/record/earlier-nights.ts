import type { Forge } from '@vibegate/github-io';
import { NIGHT_FILE, parseNight, resultsBranch } from '@vibegate/results';
import { collectFailures } from '../failures.ts';
import type { NightIssue } from '../night-issues.ts';
import { nameOf, readClosing } from './read-closing.ts';

/** A night whose failures are all known, by `nameOf`. */
export interface EarlierNight {
  readonly date: string;
  readonly failures: ReadonlySet<string>;
}

const MOST_NIGHTS = 14;

/**
 * Oldest first. A finished night costs one request, for its closing comment, and only any other has its branch fetched.
 * One that cannot be read is not counted as searched, and neither is a replay before a real night.
 */
export async function readEarlierNights(
  forge: Forge,
  issues: readonly NightIssue[],
  tonight: { readonly date: string; readonly replayed: boolean },
): Promise<EarlierNight[]> {
  const newest = new Map(
    issues.filter(({ date }) => date < tonight.date).map((issue) => [issue.date, issue]),
  );
  const recent = [...newest.values()].toSorted((left, right) => left.date.localeCompare(right.date));
  const nights: EarlierNight[] = [];
  for (const issue of recent.slice(-MOST_NIGHTS)) {
    const night = await readFailures(forge, issue).catch(() => null);
    if (night?.replayed === tonight.replayed) {
      nights.push({ date: issue.date, failures: new Set(night.names) });
    }
  }
  return nights;
}

async function readFailures(
  forge: Forge,
  issue: NightIssue,
): Promise<{ replayed: boolean; names: string[] } | null> {
  const closing = await readClosing(forge, issue);
  if (closing && !closing.isCut) {
    return { replayed: closing.marker.replayed, names: closing.failures.map(nameOf) };
  }
  const text = await forge.readBranchFile(resultsBranch(issue.date), NIGHT_FILE);
  if (text === null) return null;
  const night = parseNight(text, NIGHT_FILE);
  return { replayed: closing?.marker.replayed ?? night.replayed, names: collectFailures(night).map(nameOf) };
}
