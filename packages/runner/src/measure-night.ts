import type { Spending, StoredNight, TrialWithFiles } from '@vibegate/results';
import { reapRuns, sandboxProblem } from '@vibegate/runs';
import { forgetResult } from '@vibegate/runs/internal';
import type { NightContext } from './context.ts';
import { describeTargets } from './describe-targets.ts';
import { assertFair, checkFairness } from './fairness.ts';
import { planNight, type Shard } from './plan.ts';
import { runTrials } from './run-trials.ts';
import { openRunnerBudget } from './runner-budget.ts';
import type { RunnerSettings } from './settings.ts';
import { withMainStage, type Stage } from './stage.ts';

export interface MeasuredNight {
  readonly night: StoredNight;
  readonly trials: readonly TrialWithFiles[];
  readonly spent: Spending;
  /** Why a cap kept trials from starting, or null. */
  readonly refusal: string | null;
  /** What the results depend on besides the night's own fields, by name. */
  readonly conditions: Readonly<Record<string, string>>;
}

/** Plans, checks and runs a night's trials, or a shard's. It publishes nothing. */
export async function measureNight(
  settings: RunnerSettings,
  context: Omit<NightContext, 'forge'>,
  shard?: Shard,
): Promise<MeasuredNight> {
  const { date, agent, log } = context;
  const { library, targets, minCoverage, runsFolder } = settings;
  const plan = planNight(settings, date, shard);
  const { prompts, sample } = plan;
  const { budget, round, spent } = openRunnerBudget(plan, settings, { date, agent, shard });
  await reapRuns(runsFolder);

  log(`Setting up ${library.package} from ${library.branch}`);
  return withMainStage(settings, async (stage) => {
    const problems = await checkFairness(stage.environments, { ...settings, prompts });
    assertFair(problems);
    for (const { problem } of problems) log(`warning: ${problem}`);
    const unconfined = agent.isReplay || settings.sandbox?.mode === 'off' ? null : await sandboxProblem();
    if (unconfined !== null) log(`warning: agents are not confined. ${unconfined}`);

    log(`Running ${plan.trials.length} ${plan.trials.length === 1 ? 'trial' : 'trials'} with ${agent.name}`);
    const results = await runTrials(plan.trials, stage, settings, {
      ...context,
      budget,
      round,
    });
    // Otherwise the empty answers of a broken agent would be all that a rerun ever got.
    if (!results.some(({ trial }) => trial.outcome === 'completed' && !trial.isEmpty)) {
      for (const { trial } of results) forgetResult(runsFolder, trial.id);
    }

    const trials = inStoredOrder(
      results,
      prompts.map(({ id }) => id),
      targets.map(({ name }) => name),
    );
    const browser = (await settings.preview?.browser())?.version;
    const night: StoredNight = {
      version: 1,
      date,
      library: library.package,
      commit: stage.checkout.commit,
      agent: agent.name,
      replayed: agent.isReplay,
      targets: describeTargets(stage, settings),
      // A probe that nothing ran is no part of the night.
      prompts: browser === undefined ? prompts.map((prompt) => ({ ...prompt, probe: undefined })) : prompts,
      minCoverage,
      sample,
      unfair: problems.flatMap(({ target, problem }) =>
        targets
          .filter(({ name }) => target === null || name === target)
          .map(({ name }) => ({ target: name, problem: problem.replace(/\.? It printed:[^]*/, '') })),
      ),
      spent: spent(),
      ...(browser !== undefined && { browser }),
      trials: trials.map(({ trial }) => trial),
    };
    const conditions = { ...conditionsOf(stage, settings), "agent's program": agent.fingerprint ?? '' };
    return { night, trials, spent: spent(), refusal: budget.refusal(), conditions };
  });
}

/** By prompt, target and repetition, whenever each happened to finish. */
function inStoredOrder(
  results: readonly TrialWithFiles[],
  prompts: readonly string[],
  targets: readonly string[],
): TrialWithFiles[] {
  const places = new Map(prompts.map((id, index) => [id, index * targets.length]));
  const placeOf = ({ trial }: TrialWithFiles): number =>
    (places.get(trial.prompt) ?? 0) + targets.indexOf(trial.target);
  return results.toSorted(
    (left, right) => placeOf(left) - placeOf(right) || left.trial.repetition - right.trial.repetition,
  );
}

function conditionsOf(
  { environments }: Stage,
  { persona, timeoutMs }: RunnerSettings,
): Record<string, string> {
  const ofTargets = environments.flatMap(({ target, docsHash, docsCommand, grading }) =>
    Object.entries({
      ...grading,
      docs: docsHash,
      'docs command': docsCommand ?? '',
      entry: target.entry,
      guide: target.guide,
      library: target.library ?? '',
    }).map(([name, value]) => [`${name} of ${target.name}`, value] as const),
  );
  return { persona, 'time limit': `${timeoutMs} ms`, ...Object.fromEntries(ofTargets) };
}
