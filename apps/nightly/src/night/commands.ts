import { join, resolve } from 'node:path';
import { debugBacklog, debugNight, importNight, prepareForge, type BacklogReport } from '@vibegate/debugger';
import type { ForgeSteps } from '@vibegate/github-io/internal';
import { readNights, type FoundNight } from '@vibegate/results';
import {
  mergeNight,
  runNight,
  runShard,
  type NightContext,
  type RunnerResult,
  type Shard,
} from '@vibegate/runner';
import { requireSandboxForToken } from '../forge/require-sandbox.ts';
import { reportWrites, withForgeSteps } from '../forge/forge-steps.ts';
import type { PolicyFlags } from '../gate/policy-flags.ts';
import type { LoadedConfig } from '../config/load-config.ts';
import { assertAgentIsSet, openAgent, type AgentFlags } from '../agent/open-agent.ts';
import type { Output } from '../cli/output.ts';
import { reportIfFailing, reportNight, withNightReport } from '../report/night-report.ts';
import { withReportLine, type Reported } from '../report/report-line.ts';
import { today } from '../config/today.ts';
import { withBrowser } from './with-browser.ts';
import { withGateFlags, withPlanFlags } from './apply-flags.ts';
import { dryRun } from './dry-run.ts';
import type { CapFlags, PlanFlags } from './flags.ts';
import { formatShard } from './format-plan.ts';
import { formatBacklog, formatDebug, formatNight, formatRun } from './format-results.ts';
import { showProgress } from './progress.ts';

export interface NightOptions extends AgentFlags, PolicyFlags, PlanFlags, CapFlags {
  readonly date?: string;
  /** A folder with a night of Astryx's, to debug. */
  readonly results?: string;
  readonly shard?: Shard;
  /** Where a shard's folder goes. */
  readonly out?: string;
  readonly write?: boolean;
  readonly backlog?: boolean;
  readonly json?: boolean;
}

/** A night's context for each of its steps. */
type Steps = { readonly [Step in keyof ForgeSteps]: () => Promise<NightContext> };

export async function runCommand(loaded: LoadedConfig, options: NightOptions, output: Output): Promise<void> {
  await using config = withBrowser(requireSandboxForToken(loaded));
  if (options.dryRun) return await dryRun(config, options, output);
  if (options.shard) return await runOneShard(config, { ...options, shard: options.shard }, output);
  if (options.out !== undefined) throw new Error('--out says where a shard goes, so it needs --shard.');
  const result = await withSteps(config, options, output, async (steps) => {
    const context = await steps.forRunner();
    return withNightReport(config, context, () => prepareAndRun(config, options, context));
  });
  reportWrites(config, options, output)(result, withReportLine(formatRun(result), result));
}

export async function mergeCommand(
  config: LoadedConfig,
  options: NightOptions & { readonly folders: readonly string[] },
  output: Output,
): Promise<void> {
  const { date, folders, write } = options;
  const sources = folders.length > 0 ? folders : [join(config.shardsFolder, date ?? today(config.timeZone))];
  const result = await withForgeSteps(config, { write, log: output.log }, async (steps) => {
    const forge = await steps.forRunner();
    await prepareForge(config.settings, { forge });
    return withNightReport(config, { forge, log: output.log }, () =>
      mergeNight(sources, config.settings, { forge, date }),
    );
  });
  reportWrites(config, options, output)(result, withReportLine(formatRun(result), result));
}

export async function debugCommand(
  loaded: LoadedConfig,
  options: NightOptions,
  output: Output,
): Promise<void> {
  await using config = withBrowser(requireSandboxForToken(loaded));
  const settings = withGateFlags(config, options);
  const found = options.results === undefined ? undefined : readOneNight(options.results);
  const date = options.date ?? (found ? found.date : today(config.timeZone));
  if (date === null) {
    throw new Error(`Nothing in ${options.results} tells the night's date. Give it with --date.`);
  }
  const print = reportWrites(config, options, output);
  await withSteps(config, { ...options, date }, output, async (steps) => {
    if (found) {
      const context = await steps.forRunner();
      await prepareForge(settings, context);
      await importNight(found, settings, context);
    }
    const context = await steps.forDebugger();
    if (options.backlog) {
      const nights: (BacklogReport['nights'][number] & Reported)[] = [];
      for (const night of (await debugBacklog(settings, context)).nights) {
        nights.push({ ...night, report: await reportNight(config, { ...context, date: night.date }) });
      }
      const hasFailed = nights.some(({ status }) => status === 'failed');
      const text = withReportLine(formatBacklog({ nights }, date), ...nights);
      print({ nights }, text, hasFailed ? 'couldNotWork' : 'done');
    } else {
      const result = await withNightReport(config, context, () => debugNight(settings, context));
      print(result, withReportLine(formatDebug(result), result));
    }
  });
}

export async function nightCommand(
  loaded: LoadedConfig,
  options: NightOptions,
  output: Output,
): Promise<void> {
  await using config = withBrowser(requireSandboxForToken(loaded));
  const settings = withGateFlags(config, options);
  if (options.dryRun) return await dryRun(config, options, output);
  await withSteps(config, options, output, async (steps) => {
    const forRunner = await steps.forRunner();
    const run = await reportIfFailing(config, forRunner, () => prepareAndRun(config, options, forRunner));
    const context = await steps.forDebugger();
    const result = await withNightReport(config, context, () => debugNight(settings, context));
    const text = withReportLine(`\n${formatNight(run, result)}`, result);
    const notMeasured = [...new Set([...run.notMeasured, ...(result.notMeasured ?? [])])];
    reportWrites(config, options, output)({ ...result, notMeasured, run }, text);
  });
}

async function runOneShard(
  config: LoadedConfig,
  options: NightOptions & { readonly shard: Shard },
  output: Output,
): Promise<void> {
  const date = options.date ?? today(config.timeZone);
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
  const settings = withPlanFlags(config, options);
  assertAgentIsSet(context.agent);
  await prepareForge(settings, context);
  return runNight(settings, context);
}

/** The date is read once, so a night that crosses midnight is still one night. */
async function withSteps<Result>(
  config: LoadedConfig,
  options: NightOptions,
  output: Output,
  use: (steps: Steps) => Promise<Result>,
): Promise<Result> {
  const date = options.date ?? today(config.timeZone);
  using progress = showProgress(output);
  const { log, onProgress } = progress;
  const agent = await openAgent(config, options, progress);
  const context = { log, onProgress, date, agent };
  return await withForgeSteps(config, { write: options.write, log, secrets: agent.secrets }, (steps) =>
    use({
      forRunner: async () => ({ ...context, forge: await steps.forRunner() }),
      forDebugger: async () => ({ ...context, forge: await steps.forDebugger() }),
    }),
  );
}
