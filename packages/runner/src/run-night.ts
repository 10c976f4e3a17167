import {
  findNightIssue,
  NIGHT_FILE,
  NIGHT_LABEL,
  nightFiles,
  parseNight,
  resultsBranch,
  summarizeNight,
  type NightSummary,
  type StoredNight,
  type TrialWithFiles,
} from '@vibegate/results';
import { createPool } from '@vibegate/runs';
import { assertMayWrite, type NightContext } from './context.ts';
import { nightIssue } from './night-issue.ts';
import { describeTrial, runPrompt } from './run-prompt.ts';
import type { RunnerSettings } from './settings.ts';
import { withMainStage, type Stage } from './stage.ts';

export interface RunnerResult extends NightSummary {
  readonly branch: string;
  readonly issue: string;
  /** True when the date already had results, so that no trial was run. */
  readonly alreadyRun: boolean;
}

/** The Runner: trials, scores, the results branch and one issue. A date is only ever run once. */
export async function runNight(settings: RunnerSettings, context: NightContext): Promise<RunnerResult> {
  const { date, forge, agent } = context;
  assertMayWrite(forge, agent.isReplay);
  const branch = resultsBranch(date);
  const stored = await forge.readBranchFile(branch, NIGHT_FILE);
  const night =
    stored === null
      ? await measureAndPush(settings, context)
      : parseNight(stored, `${NIGHT_FILE} on ${branch}`);

  assertMayWrite(forge, night.replayed);
  const issue =
    findNightIssue(await forge.listIssues({ label: NIGHT_LABEL }), date) ??
    (await forge.createIssue(nightIssue(night, forge.branchUrl(branch))));
  return { ...summarizeNight(night), branch, issue: issue.url, alreadyRun: stored !== null };
}

async function measureAndPush(settings: RunnerSettings, context: NightContext): Promise<StoredNight> {
  const { date, agent, forge, log } = context;
  log(`Setting up ${settings.library.package} from ${settings.library.branch}`);
  const { commit, trials } = await withMainStage(settings, async (stage) => ({
    commit: stage.checkout.commit,
    trials: await runTrials(stage, settings, context),
  }));
  const night: StoredNight = {
    version: 1,
    date,
    library: settings.library.package,
    commit,
    agent: agent.name,
    replayed: agent.isReplay,
    targets: settings.targets.map(({ name, subject }) => ({ name, subject })),
    prompts: settings.prompts,
    trials: trials.map(({ trial }) => trial),
  };

  // Nothing is published, so that the date can be run again once the agent works.
  if (summarizeNight(night).usableTrials === 0) {
    const endings = [...new Set(night.trials.map(describeTrial))].join('; ');
    throw new Error(
      `No trial was usable (${endings}), so the night has no score. The transcripts are in ${settings.runsFolder}.`,
    );
  }
  await forge.commitToBranch(resultsBranch(date), {
    files: nightFiles(night, trials),
    message: `Add the results of ${date}`,
    author: settings.author,
  });
  return night;
}

async function runTrials(
  stage: Stage,
  settings: RunnerSettings,
  context: NightContext,
): Promise<TrialWithFiles[]> {
  const { prompts, persona, repetitions } = settings;
  const plan = prompts.flatMap((prompt) =>
    stage.environments.flatMap((environment) =>
      Array.from({ length: repetitions }, (_, index) => ({
        environment,
        prompt,
        persona,
        repetition: index + 1,
      })),
    ),
  );
  context.log(`Running ${plan.length} ${plan.length === 1 ? 'trial' : 'trials'} with ${context.agent.name}`);
  const pool = createPool(settings.concurrency);
  const pending = plan.map((each) =>
    pool(() => runPrompt({ ...each, phase: 'run', attempt: 1 }, settings, context)),
  );
  // The stage must outlive every trial, even when one of them throws.
  await Promise.allSettled(pending);
  return Promise.all(pending);
}
