import { NIGHT_FILE, resultsBranch, type FoundNight } from '@vibegate/results';
import { NIGHT_LABEL, nightTitle } from '@vibegate/results/internal';
import type { NightContext } from '@vibegate/runner';
import { findFiledIssue } from '@vibegate/runner/internal';
import { withForgeLock } from '@vibegate/github-io/internal';
import { fromAstryxNight } from './astryx-night.ts';
import type { DebuggerSettings } from './settings.ts';

/** Puts a night of Astryx's, read from a folder, where the Debugger looks: on its date's branch, with an issue. */
export async function importNight(
  found: FoundNight,
  settings: DebuggerSettings,
  { forge, date }: Pick<NightContext, 'forge' | 'date'>,
): Promise<void> {
  if (found.format !== 'astryx') {
    throw new Error(
      `${found.source} holds a night of Vibegate's own, which is debugged from its issue. Use --date alone.`,
    );
  }
  // Nothing is published that the Debugger would then refuse.
  fromAstryxNight(found.night, found.source, settings);
  // The Runner's lock, since both file the date's issue.
  await withForgeLock(forge, `run-${date}`, () => publish(found, settings, { forge, date }));
}

async function publish(
  found: Extract<FoundNight, { format: 'astryx' }>,
  settings: DebuggerSettings,
  { forge, date }: Pick<NightContext, 'forge' | 'date'>,
): Promise<void> {
  const branch = resultsBranch(date);
  if ((await forge.readBranchFile(branch, NIGHT_FILE)) !== null) {
    throw new Error(
      `Vibegate has run a night of its own on ${date}, so ${found.source} needs another --date.`,
    );
  }
  const [anyFile] = Object.keys(found.files);
  const hadResults = anyFile !== undefined && (await forge.readBranchFile(branch, anyFile)) !== null;
  const issue = await findFiledIssue({ forge, date }, { hadResults });
  if (issue?.state === 'closed') return;

  await forge.commitToBranch(branch, {
    files: found.files,
    message: `Add the results of ${date}`,
    author: settings.author,
  });
  if (issue) return;
  await forge.createIssue({
    title: nightTitle(date),
    labels: [NIGHT_LABEL],
    body: `Astryx's results are on the branch [${branch}](<${forge.branchUrl(branch)}>).\n`,
  });
}
