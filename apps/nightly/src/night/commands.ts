import { join, resolve } from 'node:path';
import { debugNight, importNight, prepareForge } from '@vibegate/debugger';
import { readNights, type FoundNight } from '@vibegate/results';
import {
  mergeNight,
  previewNight,
  runNight,
  runShard,
  type NightContext,
  type RunnerResult,
  type Shard,
} from '@vibegate/runner';
import type { PolicyFlags } from '../gate/policy-flags.ts';
import type { LoadedConfig } from '../load-config.ts';
import { assertAgentIsSet, openAgent, type AgentFlags } from '../open-agent.ts';
import { openForge, today } from '../open-forge.ts';
import type { Output } from '../output.ts';
import { withGateFlags, withPlanFlags } from './apply-flags.ts';
import type { CapFlags, PlanFlags } from './flags.ts';
import { formatPlan, formatShard } from './format-plan.ts';
import { formatDebug, formatNight, formatRun } from './format-results.ts';
import { showProgress } from './progress.ts';

export interface NightOptions extends AgentFlags, PolicyFlags, PlanFlags, CapFlags {
  readonly date?: string;
  /** A folder with a night of Astryx's, to debug. */
  readonly results?: string;
  readonly shard?: Shard;
  /** Where a shard's folder goes. */
  readonly out?: string;
}

export async function runCommand(config: LoadedConfig, options: NightOptions, output: Output): Promise<void> {
  if (options.dryRun) return dryRun(config, options, output);
  if (options.shard) return runOneShard(config, { ...options, shard: options.shard }, output);
  if (options.out !== undefined) throw new Error('--out says where a shard goes, so it needs --shard.');
  using context = await openContext(config, options, output);
  const result = await prepareAndRun(config, options, context);
  output.result(result, formatRun(result));
}

export async function mergeCommand(
  config: LoadedConfig,
  options: NightOptions & { readonly folders: readonly string[] },
  output: Output,
): Promise<void> {
  const { date, folders } = options;
  const forge = await openForge(config);
  await prepareForge(config.settings, { forge });
  const sources = folders.length > 0 ? folders : [join(config.shardsFolder, date ?? today())];
  const result = await mergeNight(sources, config.settings, { forge, date });
  output.result(result, formatRun(result));
}

export async function debugCommand(
  config: LoadedConfig,
  options: NightOptions,
  output: Output,
): Promise<void> {
  const settings = withGateFlags(config, options);
  const found = options.results === undefined ? undefined : readOneNight(options.results);
  const date = options.date ?? found?.date;
  if (date === null) {
    throw new Error(`Nothing in ${options.results} tells the night's date. Give it with --date.`);
  }
  using context = await openContext(config, { ...options, date }, output);
  if (found) {
    await prepareForge(settings, context);
    await importNight(found, settings, context);
  }
  const report = await debugNight(settings, context);
  output.result(report, formatDebug(report));
}

export async function nightCommand(
  config: LoadedConfig,
  options: NightOptions,
  output: Output,
): Promise<void> {
  const settings = withGateFlags(config, options);
  if (options.dryRun) return dryRun(config, options, output);
  using context = await openContext(config, options, output);
  const run = await prepareAndRun(config, options, context);
  const report = await debugNight(settings, context);
  output.result({ ...report, run }, `\n${formatNight(run, report)}`);
}

/** The plan is worth seeing before there is a key, so a missing agent is reported beside it. */
async function dryRun(config: LoadedConfig, options: NightOptions, output: Output): Promise<void> {
  const settings = withPlanFlags(config, options);
  let agentProblem: string | null = null;
  const agent = await openAgent(config, options, output)
    .then((opened) => (assertAgentIsSet(opened), opened))
    .catch((error: Error) => {
      agentProblem = error.message;
      return { name: 'none that works', isReplay: false };
    });
  const preview = await previewNight(settings, {
    date: options.date ?? today(),
    agent,
    shard: options.shard,
  });
  const wouldRun = agentProblem === null && !preview.fairness.some(({ isRefused }) => isRefused);
  output.result(
    { ...preview, agentProblem, wouldRun },
    formatPlan(preview, agentProblem),
    wouldRun ? 'done' : 'couldNotWork',
  );
}

async function runOneShard(
  config: LoadedConfig,
  options: NightOptions & { readonly shard: Shard },
  output: Output,
): Promise<void> {
  const date = options.date ?? today();
  using progress = showProgress(output);
  const agent = await openAgent(config, options, progress);
  assertAgentIsSet(agent);
  const folder = options.out === undefined ? join(config.shardsFolder, date) : resolve(options.out);
  const result = await runShard(
    withPlanFlags(config, options),
    { ...progress, date, agent },
    { ...options.shard, folder },
  );
  output.result(
    result,
    formatShard(result),
    result.trials > 0 && result.usableTrials === 0 ? 'couldNotWork' : 'done',
  );
}

function readOneNight(folder: string): FoundNight {
  const [night, ...others] = readNights(folder);
  if (night && others.length === 0) return night;
  throw new Error(
    `Expected one night in ${folder}, but it holds ${others.length + 1}. Name the folder of one, such as ${night?.source}.`,
  );
}

async function prepareAndRun(
  config: LoadedConfig,
  options: NightOptions,
  context: NightContext,
): Promise<RunnerResult> {
  assertAgentIsSet(context.agent);
  const settings = withPlanFlags(config, options);
  await prepareForge(settings, context);
  return runNight(settings, context);
}

async function openContext(
  config: LoadedConfig,
  options: NightOptions,
  output: Output,
): Promise<NightContext & Disposable> {
  const progress = showProgress(output);
  return {
    ...progress,
    date: options.date ?? today(),
    agent: await openAgent(config, options, progress),
    forge: await openForge(config),
  };
}
