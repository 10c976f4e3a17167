import {
  NIGHT_FILE,
  parseNight,
  resultsBranch,
  summarizeNight,
  type NightSummary,
  type StoredNight,
  type TrialWithFiles,
} from '@vibegate/results';
import { nightFiles } from '@vibegate/results/internal';
import { withForgeLock } from '@vibegate/github-io/internal';
import { assertMayWrite, type NightContext } from './context.ts';
import { assertScored } from './coverage.ts';
import { findFiledIssue } from './find-filed-issue.ts';
import { nightIssue } from './night-issue.ts';
import type { RunnerSettings } from './settings.ts';

export interface RunnerResult extends NightSummary {
  readonly branch: string;
  readonly issue: string;
  /** True when the date already had results, so that no trial was run. */
  readonly alreadyRun: boolean;
}

export interface NightToPublish {
  readonly night: StoredNight;
  readonly trials: readonly TrialWithFiles[];
  /** Transcripts and look-ups on disk, by their path on the branch. */
  readonly records: Readonly<Record<string, string>>;
  /** What to do if the night has no score. */
  readonly advice: string;
}

/** Pushes the results branch and files the issue, each unless it is there. `obtain` is called only for a new date. */
export function publishNight(
  { author }: Pick<RunnerSettings, 'author'>,
  { date, forge }: Pick<NightContext, 'date' | 'forge'>,
  obtain: () => Promise<NightToPublish>,
): Promise<RunnerResult> {
  const branch = resultsBranch(date);
  const push = async (): Promise<StoredNight> => {
    const measured = await obtain();
    const { night, trials, records } = measured;
    assertMayWrite(forge, night.replayed);
    // Nothing is published, so that the date can be run again once the agent works.
    assertScored(measured);
    await forge.commitToBranch(branch, {
      files: nightFiles(night, trials),
      copies: records,
      message: `Add the results of ${date}`,
      author,
    });
    return night;
  };
  const publish = async (): Promise<RunnerResult> => {
    const stored = await forge.readBranchFile(branch, NIGHT_FILE);
    const night = stored === null ? await push() : parseNight(stored, `${NIGHT_FILE} on ${branch}`);
    assertMayWrite(forge, night.replayed);
    const issue =
      (await findFiledIssue({ forge, date }, { hadResults: stored !== null })) ??
      (await forge.createIssue(nightIssue(night, forge.branchUrl(branch))));
    return { ...summarizeNight(night), branch, issue: issue.url, alreadyRun: stored !== null };
  };
  return withForgeLock(forge, `run-${date}`, publish);
}
