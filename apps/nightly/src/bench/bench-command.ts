import type { Agent } from '@vibegate/agents';
import { summarizeBench } from '@vibegate/results';
import { replaceFile } from '@vibegate/runs/internal';
import { runBench, type BenchSettings, type Strategy } from '@vibegate/typecheck-bench';
import { openAgentWith } from '../agent/open-agent.ts';
import type { Output } from '../cli/output.ts';
import { withReportLine } from '../report/report-line.ts';
import { reportStored } from '../report/stored-page.ts';
import { benchSettings, type SettingFlags } from './bench-settings.ts';
import { loadBenchConfig, type BenchConfig } from './config.ts';
import { formatResults } from './format-results.ts';

export interface BenchFlags extends SettingFlags {
  /** False under `--no-agent`. */
  readonly agent?: string | false;
  readonly fresh?: boolean;
  readonly json?: boolean;
}

export async function benchCommand(
  path: string | undefined,
  flags: BenchFlags,
  output: Output,
): Promise<void> {
  const config = await loadBenchConfig(path);
  const settings = benchSettings(config, flags);
  const { agent, record } = flags;
  const agents = agent === false ? undefined : await openAgents(config, settings, { agent, record }, output);
  const { bench, file } = await runBench(settings, { agents, isFresh: flags.fresh, log: output.log });

  const summary = summarizeBench(bench);
  const table = formatResults(bench, summary);
  await replaceFile(file.replace(/\.json$/, '.txt'), `${table}\n`);
  const report = await reportStored({ bench }, file, output.log);
  const isBlind = summary.some(({ group, passRate }) => group === 'all' && passRate === null);
  output.result(
    { file, ...bench, summary, report },
    withReportLine(`${table}\n\nSaved in ${file}`, { report }),
    agents !== undefined && isBlind ? 'couldNotWork' : 'done',
  );
}

/** Strategies with the same driver share one agent. */
async function openAgents(
  config: BenchConfig,
  { strategies, sandbox }: BenchSettings,
  flags: { readonly agent: string | undefined; readonly record: string | undefined },
  output: Output,
): Promise<Partial<Record<Strategy, Agent>>> {
  const { folder, passEnv, baseUrl } = config;
  const opened = new Map<string, Agent>();
  const agents: Partial<Record<Strategy, Agent>> = {};
  for (const strategy of strategies) {
    const spec = flags.agent ?? config.agents[strategy] ?? config.agent;
    if (spec === undefined) {
      throw new Error(
        `No agent is set for ${strategy}. Pass one, as in --agent claude or --agent handoff, or pass --no-agent for the figures that need no model.`,
      );
    }
    // No workspace is sure to hold an agent's script.
    const settings = { folder, agent: spec, passEnv, baseUrl, sandbox, starterFolders: [] };
    agents[strategy] = opened.get(spec) ?? (await openAgentWith(settings, flags, output));
    opened.set(spec, agents[strategy]);
  }
  return agents;
}
