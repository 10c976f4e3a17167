import { resolve } from 'node:path';
import { createAgent, withRecorder, type Agent } from '@vibegate/agents';
import { debugNight, importNight, prepareForge, type DebuggerSettings } from '@vibegate/debugger';
import { openLocalForge } from '@vibegate/github-io';
import { readNights, type FoundNight } from '@vibegate/results';
import { runNight, type NightContext, type RunnerResult } from '@vibegate/runner';
import { formatDebug, formatNight, formatRun } from './format-results.ts';
import { choosePolicy } from './gate/choose-policy.ts';
import type { PolicyFlags } from './gate/policy-flags.ts';
import type { LoadedConfig } from './load-config.ts';
import type { Output } from './output.ts';

export interface AgentFlags {
  readonly agent?: string;
  readonly record?: string;
}

export interface NightOptions extends AgentFlags, PolicyFlags {
  readonly date: string;
  readonly isDateGiven?: boolean;
  /** A folder with a night of Astryx's, to debug. */
  readonly results?: string;
  /** The ids of the prompts to run; all of them when left out. */
  readonly prompts?: readonly string[];
}

const NO_AGENT_MESSAGE =
  "No agent is set. Add one to the config, or pass one, as in --agent handoff or --agent 'command:./my-agent.sh'.";

// It fails only when asked to work, because the Debugger needs no agent on a night with nothing to gate.
const NO_AGENT: Agent = {
  name: 'no agent',
  isReplay: false,
  run: () => Promise.reject(new Error(NO_AGENT_MESSAGE)),
};

export async function runCommand(config: LoadedConfig, options: NightOptions, output: Output): Promise<void> {
  const context = await createContext(config, options, output);
  const result = await prepareAndRun(config, options, context);
  output.result(result, formatRun(result));
}

export async function debugCommand(
  config: LoadedConfig,
  options: NightOptions,
  output: Output,
): Promise<void> {
  const settings = withPolicy(config, options);
  const found = options.results === undefined ? undefined : readOneNight(options.results);
  const date = found && !options.isDateGiven ? found.date : options.date;
  if (date === null) {
    throw new Error(`Nothing in ${options.results} tells the night's date. Give it with --date.`);
  }
  const context = await createContext(config, { ...options, date }, output);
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
  const settings = withPolicy(config, options);
  const context = await createContext(config, options, output);
  const run = await prepareAndRun(config, options, context);
  const report = await debugNight(settings, context);
  output.result({ ...report, run }, `\n${formatNight(run, report)}`);
}

export async function openAgent(config: LoadedConfig, flags: AgentFlags, { log }: Output): Promise<Agent> {
  const agent = await chooseAgent(config, flags, log);
  return flags.record === undefined ? agent : withRecorder(agent, resolve(flags.record));
}

export function assertAgentIsSet({ name }: Agent): void {
  if (name === NO_AGENT.name) throw new Error(NO_AGENT_MESSAGE);
}

function readOneNight(folder: string): FoundNight {
  const [night, ...others] = readNights(folder);
  if (night && others.length === 0) return night;
  throw new Error(
    `Expected one night in ${folder}, but it holds ${others.length + 1}. Name the folder of one, such as ${night?.source}.`,
  );
}

function withPolicy({ settings }: LoadedConfig, flags: PolicyFlags): DebuggerSettings {
  return { ...settings, policy: choosePolicy(flags, settings.policy) };
}

async function prepareAndRun(
  { settings }: LoadedConfig,
  { prompts: ids }: NightOptions,
  context: NightContext,
): Promise<RunnerResult> {
  assertAgentIsSet(context.agent);
  const known = settings.prompts.map(({ id }) => id);
  const unknown = ids?.find((id) => !known.includes(id));
  if (unknown !== undefined) {
    throw new Error(`There is no prompt "${unknown}". The prompts are: ${known.join(', ')}.`);
  }
  await prepareForge(settings, context);
  return runNight(
    { ...settings, prompts: settings.prompts.filter(({ id }) => ids?.includes(id) ?? true) },
    context,
  );
}

async function createContext(
  config: LoadedConfig,
  options: NightOptions,
  output: Output,
): Promise<NightContext> {
  return {
    date: options.date,
    agent: await openAgent(config, options, output),
    forge: openLocalForge(config.forgeFolder),
    log: output.log,
  };
}

async function chooseAgent(
  { agent, folder, passEnv }: LoadedConfig,
  options: AgentFlags,
  log: Output['log'],
): Promise<Agent> {
  if (options.agent !== undefined) {
    return createAgent(options.agent, { baseFolder: process.cwd(), passEnv, log });
  }
  return agent === undefined ? NO_AGENT : createAgent(agent, { baseFolder: folder, passEnv, log });
}
