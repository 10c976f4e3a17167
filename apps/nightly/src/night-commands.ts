import { resolve } from 'node:path';
import { createAgent, withRecorder, type Agent } from '@vibegate/agents';
import { debugNight, prepareForge } from '@vibegate/debugger';
import { openLocalForge } from '@vibegate/github-io';
import { runNight, type NightContext } from '@vibegate/runner';
import { formatDebug, formatRun, formatScores } from './format-results.ts';
import type { LoadedConfig } from './load-config.ts';
import type { Output } from './output.ts';

export interface NightOptions {
  readonly agent?: string;
  readonly record?: string;
  readonly date: string;
}

export async function runCommand(config: LoadedConfig, options: NightOptions, output: Output): Promise<void> {
  const context = await createContext(config, options, output);
  await prepareForge(config.settings, context);
  const result = await runNight(config.settings, context);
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
  await prepareForge(config.settings, context);
  const run = await runNight(config.settings, context);
  const report = await debugNight(config.settings, context);
  output.result({ ...report, run }, `\n${formatScores(run)}\n\n${formatDebug(report)}`);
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

function chooseAgent(
  { agent, folder, passEnv }: LoadedConfig,
  options: NightOptions,
  log: Output['log'],
): Promise<Agent> {
  if (options.agent !== undefined)
    return createAgent(options.agent, { baseFolder: process.cwd(), passEnv, log });
  if (agent !== undefined) return createAgent(agent, { baseFolder: folder, passEnv, log });
  throw new Error(
    "No agent is set. Add one to the config, or pass one, as in --agent handoff or --agent 'command:./my-agent.sh'.",
  );
}
