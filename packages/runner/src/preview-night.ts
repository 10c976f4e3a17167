import type { Agent } from '@vibegate/agents';
import type { Forge } from '@vibegate/github-io';
import type { Spending, StoredNight } from '@vibegate/results';
import { sandboxProblem } from '@vibegate/runs';
import { assertCapCanHold } from './budget.ts';
import { describeTargets } from './describe-targets.ts';
import { checkFairness, type FairnessProblem } from './fairness.ts';
import { spentIn } from './journal.ts';
import { planNight, type Shard } from './plan.ts';
import { isRunnerJournal } from './runner-budget.ts';
import type { Caps, Persona, RunnerSettings } from './settings.ts';
import { withMainStage, type Stage } from './stage.ts';

export interface NightPreview extends Pick<
  StoredNight,
  'date' | 'library' | 'commit' | 'targets' | 'sample'
> {
  readonly agent: string;
  /** Null when rendering is off. */
  readonly browser: string | null;
  /** The paths of the docs files that agents would get, by target. A target with none is left out. */
  readonly docsFiles: Readonly<Record<string, readonly string[]>>;
  /** Whether any target asks for a page. */
  readonly hasPages: boolean;
  readonly prompts: readonly { readonly id: string; readonly category: string }[];
  readonly persona: Persona;
  readonly repetitions: number;
  /** The Runner's, or the shard's. The gate's come on top. */
  readonly trials: number;
  readonly shard: (Shard & { readonly nightTrials: number }) | null;
  readonly caps: Caps;
  /** By earlier runs of the date on this machine. It counts against the caps. */
  readonly spent: Spending;
  /** Why agents would not be confined, or null. */
  readonly unconfined: string | null;
  readonly fairness: readonly FairnessProblem[];
  /** What would let the Runner finish, but stop the Debugger once it has a failure to gate. */
  readonly gateProblems: readonly string[];
}

/** The plan, and every check that comes before the first trial. It builds the library, but starts no agent and writes nothing. */
export async function previewNight(
  settings: RunnerSettings,
  {
    date,
    agent,
    shard,
    forge,
  }: {
    readonly date: string;
    readonly agent: Omit<Agent, 'run'>;
    readonly shard?: Shard;
    readonly forge?: Forge;
  },
): Promise<NightPreview> {
  const { prompts, sample, trials, total, caps } = planNight(settings, date, shard);
  assertCapCanHold(caps, agent);
  return withMainStage(settings, async (stage) => ({
    date,
    library: settings.library.package,
    commit: stage.checkout.commit,
    agent: agent.name,
    targets: describeTargets(stage, settings),
    browser: (await settings.preview?.browser())?.version ?? null,
    docsFiles: Object.fromEntries(
      stage.environments
        .filter(({ docsFolder }) => docsFolder !== null)
        .map(({ target, docsFiles }) => [target.name, [...docsFiles.keys()]]),
    ),
    hasPages: settings.targets.some(({ entry }) => entry.endsWith('.tsx')),
    prompts: prompts.map(({ id, category }) => ({ id, category })),
    sample,
    persona: settings.persona,
    repetitions: settings.repetitions,
    trials: trials.length,
    shard: shard ? { ...shard, nightTrials: total } : null,
    caps,
    spent: spentIn(settings.journalFolder, (name) => isRunnerJournal(name, date)),
    unconfined:
      settings.sandbox?.mode === 'off' ? 'The sandbox is off in the config.' : await sandboxProblem(),
    fairness: await checkFairness(stage.environments, { ...settings, prompts }),
    gateProblems: shard ? [] : await findGateProblems(stage, settings, forge),
  }));
}

async function findGateProblems(
  stage: Stage,
  { library }: RunnerSettings,
  forge: Forge | undefined,
): Promise<string[]> {
  const failure = await stage.runTests().catch((error: Error) => error.message);
  const isUnpushed =
    forge?.isReal && (await forge.branchContains?.(library.branch, stage.checkout)) === false;
  return [
    ...(failure ? [failure] : []),
    ...(isUnpushed ? [`${library.branch} has commits that the forge lacks. Push them.`] : []),
  ];
}
