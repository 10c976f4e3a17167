import type { Forge } from '@vibegate/github-io';
import { withForgeLock } from '@vibegate/github-io/internal';
import type { NightContext } from '@vibegate/runner';
import { checkLedger, emptyLedger } from './ledger-rows.ts';
import type { DebuggerSettings } from './settings.ts';
import { findTracker, requireTracker, TRACKER_LABEL } from './find-tracker.ts';

/**
 * Makes sure, before the Runner spends anything, that the Debugger will have a tracker and a ledger to write to.
 * A local forge is given what it lacks; a real one is only read.
 */
export async function prepareForge(
  settings: DebuggerSettings,
  { forge }: Pick<NightContext, 'forge'>,
): Promise<void> {
  await forge.checkAccess?.();
  if (!forge.isReal) await withForgeLock(forge, 'prepare', () => furnish(settings, forge));
  await requireTracker(forge, settings.tracker);
  await checkLedger(forge, settings.ledger);
}

async function furnish({ library, ledger, tracker, author }: DebuggerSettings, forge: Forge): Promise<void> {
  // Only a convenience for browsing, so it may lag after a rewritten main. The Runner explains a bad repository.
  await forge
    .pushBranch(library.branch, { gitFolder: library.repository, commit: `refs/heads/${library.branch}` })
    .catch(() => undefined);

  if ((await forge.readWikiPage(ledger.page)) === null) {
    await forge.editWikiPage(ledger.page, {
      change: (page) => page ?? emptyLedger(ledger),
      author,
      message: 'Start the ledger',
    });
  }
  if (tracker === undefined && !(await findTracker(forge, undefined))) {
    await forge.createIssue({
      title: 'API concerns from the nightly vibe test',
      body: 'Places where the docs are right, but the types are not what agents expect. Each night that finds any adds one comment.\n',
      labels: [TRACKER_LABEL],
    });
  }
}
