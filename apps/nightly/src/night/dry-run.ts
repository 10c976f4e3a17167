import type { Agent } from '@vibegate/agents';
import { prepareForge } from '@vibegate/debugger';
import type { Forge } from '@vibegate/github-io';
import { NIGHT_FILE, resultsBranch } from '@vibegate/results';
import { previewNight } from '@vibegate/runner';
import { assertMayWrite } from '@vibegate/runner/internal';
import type { LoadedConfig } from '../config/load-config.ts';
import { assertAgentIsSet, openAgent } from '../agent/open-agent.ts';
import { openForge, type ForgeOptions } from '../forge/open-forge.ts';
import type { Output } from '../cli/output.ts';
import { today } from '../config/today.ts';
import { withPlanFlags } from './apply-flags.ts';
import type { NightOptions } from './commands.ts';
import { formatPlan } from './format-plan.ts';

interface ForgeCheck {
  readonly forgeProblem: string | null;
  /** Null when the forge was not read. */
  readonly alreadyRun: boolean | null;
  /** Left out unless it works. */
  readonly forge?: Forge;
}

/** The plan is worth seeing before there is a key or a token, so what is missing is reported beside it. */
export async function dryRun(config: LoadedConfig, options: NightOptions, output: Output): Promise<void> {
  const settings = withPlanFlags(config, options);
  const { shard, write, date = today(config.timeZone) } = options;
  let agentProblem: string | null = null;
  const agent = await openAgent(config, options, output)
    .then((opened) => (assertAgentIsSet(opened), opened))
    .catch((error: Error) => {
      agentProblem = error.message;
      return { name: 'none that works', isReplay: false };
    });
  const { forgeProblem, alreadyRun, forge }: ForgeCheck = shard
    ? { forgeProblem: null, alreadyRun: null }
    : await checkForge(config, { write, log: output.log }, { date, agent });
  const plan = await previewNight(settings, { date, agent, shard, forge });

  const problems = [agentProblem, forgeProblem].filter((problem) => problem !== null);
  // In JSON their advice would be one escaped line of a CI log.
  if (options.json) for (const problem of [...problems, ...plan.gateProblems]) output.log(problem);
  const wouldRun = problems.length === 0 && !plan.fairness.some(({ isRefused }) => isRefused);
  const lines = [
    formatPlan(plan, problems.length === 0 ? null : problems.join('\n').replaceAll('\n', '\n  ')),
    alreadyRun && `The night of ${date} has results already, so the Runner would start no trial.`,
    config.github &&
      !shard &&
      !write &&
      "The forge was only read. Add --write to check the token's permissions too.",
  ];
  output.result(
    { ...plan, agentProblem, forgeProblem, alreadyRun, wouldRun },
    lines.filter(Boolean).join('\n'),
    wouldRun ? 'done' : 'couldNotWork',
  );
}

async function checkForge(
  config: LoadedConfig,
  options: ForgeOptions,
  { date, agent }: { readonly date: string; readonly agent: Pick<Agent, 'isReplay'> },
): Promise<ForgeCheck> {
  try {
    const forge = await openForge(config, { ...options, preview: 'none' });
    assertMayWrite(forge, agent.isReplay);
    // Preparing a local forge writes to it, and it is given whatever it lacks.
    if (forge.isReal) await prepareForge(config.settings, { forge });
    return {
      forge,
      forgeProblem: null,
      alreadyRun: (await forge.readBranchFile(resultsBranch(date), NIGHT_FILE)) !== null,
    };
  } catch (error) {
    return { forgeProblem: (error as Error).message, alreadyRun: null };
  }
}
