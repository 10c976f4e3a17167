import { resolve } from 'node:path';
import { createAgent, withRecorder, type Agent } from '@vibegate/agents';
import { DRIVER_NAMES } from '@vibegate/agents/internal';
import { sandboxProblem, type SandboxSettings } from '@vibegate/runs';
import type { LoadedConfig } from '../config/load-config.ts';
import type { Output } from '../cli/output.ts';
import { didYouMean } from '../cli/suggest.ts';

export interface AgentFlags {
  readonly agent?: string;
  readonly record?: string;
}

const NO_AGENT_MESSAGE =
  "No agent is set. Add one to the config, or pass one, as in --agent claude, --agent handoff or --agent 'command:./my-agent.sh'.";

// It fails only when asked to work, because the Debugger needs no agent on a night with nothing to gate.
const NO_AGENT: Agent = {
  name: 'no agent',
  isReplay: false,
  run: () => Promise.reject(new Error(NO_AGENT_MESSAGE)),
};

export interface AgentSettings extends Pick<LoadedConfig, 'folder' | 'agent' | 'passEnv' | 'baseUrl'> {
  readonly sandbox: SandboxSettings | undefined;
  /** Where a `command` agent's script may be, beside `folder`. Undefined when only the first trial can tell. */
  readonly starterFolders: readonly string[] | undefined;
}

export function openAgent(
  config: LoadedConfig,
  flags: AgentFlags,
  output: Pick<Output, 'log'>,
): Promise<Agent> {
  const { sandbox } = config.settings;
  return openAgentWith({ ...config, sandbox, starterFolders: starterFoldersOf(config) }, flags, output);
}

export function starterFoldersOf({ settings: { library, targets } }: LoadedConfig): string[] | undefined {
  // A setup command may write the agent's script.
  if (targets.some(({ setup }) => setup)) return undefined;
  return targets.map(({ project }) => resolve(library.repository, project));
}

/** For the commands that need none of a night's settings. */
export async function openAgentWith(
  config: AgentSettings,
  flags: AgentFlags,
  { log }: Pick<Output, 'log'>,
): Promise<Agent> {
  const { passEnv, baseUrl, sandbox, starterFolders } = config;
  const spec = flags.agent ?? config.agent;
  if (spec === undefined) return NO_AGENT;
  const baseFolder = flags.agent === undefined ? config.folder : process.cwd();
  const agent = await createAgent(spec, { baseFolder, starterFolders, passEnv, baseUrl, log }).catch(
    (error: Error) => {
      const [driver = ''] = spec.split(':');
      if (DRIVER_NAMES.some((name) => name === driver)) throw error;
      throw new Error(`${error.message}${didYouMean(driver, DRIVER_NAMES)}`, { cause: error });
    },
  );
  if (sandbox?.mode === 'required') {
    const problem = /^handoff\b/.test(spec)
      ? 'Vibegate cannot confine an agent that it does not start.'
      : await sandboxProblem();
    if (problem !== null) throw new Error(`The config requires the sandbox. ${problem}`);
  }
  return flags.record === undefined ? agent : withRecorder(agent, resolve(flags.record));
}

export function assertAgentIsSet({ name }: Agent): void {
  if (name === NO_AGENT.name) throw new Error(NO_AGENT_MESSAGE);
}
