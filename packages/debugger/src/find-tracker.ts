import type { Forge, Issue } from '@vibegate/github-io';

export const TRACKER_LABEL = 'vibe-test-tracker';

/** A person may have opened it, so its author does not matter. Only markers are read from it. */
export async function findTracker(forge: Forge, number: number | undefined): Promise<Issue | null> {
  if (number !== undefined) return forge.getIssue(number);
  return (await forge.listIssues({ label: TRACKER_LABEL })).find(({ state }) => state === 'open') ?? null;
}

export async function requireTracker(forge: Forge, number: number | undefined): Promise<Issue> {
  const tracker = await findTracker(forge, number);
  if (tracker) {
    await forge.checkCanComment?.(tracker.number);
    return tracker;
  }
  throw new Error(
    number === undefined
      ? `There is no tracker for API concerns. Open an issue labelled ${TRACKER_LABEL}, or set tracker to an issue's number.`
      : `The config names issue ${number} as the tracker, but there is no such issue.`,
  );
}
