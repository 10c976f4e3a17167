import { resolve } from 'node:path';
import { createAgent, withRecorder, type Agent } from '@vibegate/agents';
import { debugNight, prepareForge } from '@vibegate/debugger';
import { openLocalForge } from '@vibegate/github-io';
import { runNight, type NightContext, type RunnerResult } from '@vibegate/runner';
import { formatDebug, formatNight, formatRun } from './format-results.ts';
import type { LoadedConfig } from './load-config.ts';
import type { Output } from './output.ts';

export interface NightOptions {
  readonly agent?: string;
  readonly record?: string;
  readonly date: string;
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
  const report = await debugNight(config.settings, await createContext(config, options, output));
  output.result(report, formatDebug(report));
}

export async function nightCommand(
  config: LoadedConfig,
  options: NightOptions,
  output: Output,
): Promise<void> {
  const context = await createContext(config, options, output);
  const run = await prepareAndRun(config, options, context);
  const report = await debugNight(config.settings, context);
  output.result({ ...report, run }, `\n${formatNight(run, report)}`);
}

async function prepareAndRun(
  { settings }: LoadedConfig,
  { prompts: ids }: NightOptions,
  context: NightContext,
): Promise<RunnerResult> {
  if (context.agent.name === NO_AGENT.name) throw new Error(NO_AGENT_MESSAGE);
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
  { log }: Output,
): Promise<NightContext> {
  const agent = await chooseAgent(config, options, log);
  return {
    date: options.date,
    agent: options.record === undefined ? agent : withRecorder(agent, resolve(options.record)),
    forge: openLocalForge(config.forgeFolder),
    log,
  };
}

async function chooseAgent(
  { agent, folder, passEnv }: LoadedConfig,
  options: NightOptions,
  log: Output['log'],
): Promise<Agent> {
  if (options.agent !== undefined) {
    return createAgent(options.agent, { baseFolder: process.cwd(), passEnv, log });
  }
  return agent === undefined ? NO_AGENT : createAgent(agent, { baseFolder: folder, passEnv, log });
}
