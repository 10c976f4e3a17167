import type { Issue } from '@vibegate/github-io';
import { NIGHT_FILE, parseNight, resultsBranch, summarizeNight, type StoredNight } from '@vibegate/results';
import { findNights, isNightFile } from '@vibegate/results/internal';
import type { NightContext } from '@vibegate/runner';
import { fromAstryxNight } from './astryx-night.ts';
import { withCheckedNames } from './checked-names.ts';
import { collectFailures } from './failures.ts';
import type { NightToDebug } from './night-to-debug.ts';
import type { DebuggerSettings } from './settings.ts';

/** Reads the issue's results branch, in Vibegate's own format or in Astryx's. */
export async function readNight(
  issue: Issue,
  settings: DebuggerSettings,
  context: NightContext,
): Promise<NightToDebug> {
  return withCheckedNames(await readBranch(issue, settings, context), settings);
}

/** A second run on one date has a suffix on its branch, which only its issue tells. */
export function possibleBranches(date: string, issue: Issue | undefined): string[] {
  const named = issue?.body.match(new RegExp(String.raw`${resultsBranch(date)}(?:-\w+)*`, 'g')) ?? [];
  return [...new Set([...named, resultsBranch(date)])];
}

async function readBranch(
  issue: Issue,
  settings: DebuggerSettings,
  { forge, date }: NightContext,
): Promise<NightToDebug> {
  for (const branch of possibleBranches(date, issue)) {
    const text = await forge.readBranchFile(branch, NIGHT_FILE);
    if (text !== null) {
      return fromOwnNight(parseNight(text, `${NIGHT_FILE} on the branch ${branch}`), { branch, date });
    }
    const [found] = findNights((await forge.readBranchFiles?.(branch, isNightFile)) ?? {}, branch);
    if (found?.format === 'astryx') return fromAstryxNight(found.night, branch, settings);
  }
  throw new Error(
    `There is no ${NIGHT_FILE} on the branch ${resultsBranch(date)}, nor a night of Astryx's, so ${issue.url} stays open. Run "vibegate run --date ${date}".`,
  );
}

function fromOwnNight(
  night: StoredNight,
  { branch, date }: { readonly branch: string; readonly date: string },
): NightToDebug {
  if (night.date !== date) {
    throw new Error(
      `Expected ${NIGHT_FILE} on the branch ${branch} to hold the night of ${date}, but it holds ${night.date}.`,
    );
  }
  const { usableTrials, targets, spent, notMeasured: renderingGaps } = summarizeNight(night);
  if (usableTrials === 0) {
    throw new Error(`The night of ${date} has no usable trial, so it gets no score. Its issue stays open.`);
  }
  const examine = collectFailures(night).length > 0 ? async () => night : null;
  return {
    branch,
    replayed: night.replayed,
    spent,
    scores: targets,
    notMeasured: [],
    renderingGaps,
    examine,
  };
}
