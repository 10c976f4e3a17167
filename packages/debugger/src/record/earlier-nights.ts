import type { Forge } from '@vibegate/github-io';
import { NIGHT_FILE, parseNight, resultsBranch } from '@vibegate/results';
import { collectFailures } from '../failures.ts';
import type { NightIssue } from '../night-issues.ts';
import { nameOf, readClosing } from './read-closing.ts';

/** A night whose failures are all known, by `nameOf`. */
export interface EarlierNight {
  readonly date: string;
  readonly failures: ReadonlySet<string>;
  /** The targets whose pages were opened in a browser. Only looked up when tonight `needsBrowser`. */
  readonly rendered: readonly string[];
}

const MOST_NIGHTS = 14;

/**
 * Oldest first. A finished night costs one request, for its closing comment, and has its branch fetched only to learn
 * whether it had a browser. One that cannot be read is not counted as searched, and neither is a replay before a real night.
 */
export async function readEarlierNights(
  forge: Forge,
  issues: readonly NightIssue[],
  tonight: { readonly date: string; readonly replayed: boolean; readonly needsBrowser: boolean },
): Promise<EarlierNight[]> {
  const newest = new Map(
    issues.filter(({ date }) => date < tonight.date).map((issue) => [issue.date, issue]),
  );
  const recent = [...newest.values()].toSorted((left, right) => left.date.localeCompare(right.date, 'en'));
  const nights: EarlierNight[] = [];
  for (const issue of recent.slice(-MOST_NIGHTS)) {
    const night = await readFailures(forge, issue, tonight.needsBrowser).catch(() => null);
    if (night?.replayed === tonight.replayed) {
      nights.push({ date: issue.date, failures: new Set(night.names), rendered: night.rendered });
    }
  }
  return nights;
}

async function readFailures(
  forge: Forge,
  issue: NightIssue,
  needsBrowser: boolean,
): Promise<{ replayed: boolean; names: string[]; rendered: string[] } | null> {
  const closing = await readClosing(forge, issue);
  const told = closing && !closing.isCut ? closing.failures : null;
  const text =
    told && !needsBrowser ? null : await forge.readBranchFile(resultsBranch(issue.date), NIGHT_FILE);
  const night = text === null ? null : parseNight(text, NIGHT_FILE);
  const failures = told ?? (night && collectFailures(night));
  if (failures === null) return null;
  return {
    replayed: closing?.marker.replayed ?? night?.replayed ?? false,
    names: failures.map(nameOf),
    rendered: night?.trials.flatMap(({ target, rendering }) => (rendering ? target : [])) ?? [],
  };
}
