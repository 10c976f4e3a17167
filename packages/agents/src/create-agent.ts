import { resolve } from 'node:path';
import type { Agent } from './agent.ts';
import { apiAgent } from './api/api-agent.ts';
import { claude } from './cli/claude.ts';
import { cliAgent } from './cli/cli-agent.ts';
import { codex } from './cli/codex.ts';
import { cursor } from './cli/cursor.ts';
import { gemini } from './cli/gemini.ts';
import { opencode } from './cli/opencode.ts';
import { commandAgent } from './command.ts';
import { handoffAgent } from './handoff.ts';
import { replayAgent } from './replay.ts';
import { withRetries } from './retries.ts';

export const DRIVER_NAMES = [
  'claude',
  'codex',
  'gemini',
  'opencode',
  'cursor',
  'api',
  'command',
  'handoff',
  'replay',
] as const;

export interface AgentOptions {
  /** Relative paths in the argument start here. */
  readonly baseFolder: string;
  /** With these, a relative script that is in none of them either is refused at once, and not at the first trial. */
  readonly starterFolders?: readonly string[];
  /** Names of the environment variables that a program may see, such as its API key. */
  readonly passEnv?: readonly string[];
  /** The model endpoint, for a driver that talks to one. It overrides the driver's own environment variable. */
  readonly baseUrl?: string;
  /** The pause before each retry after a rate limit or an outage. */
  readonly retryDelaysMs?: readonly number[];
  /** Where keys, base URLs and `PATH` are read. The default is this process's environment. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly log?: (line: string) => void;
}

/** Makes an agent from `DRIVER[:ARG]`. */
export async function createAgent(spec: string, options: AgentOptions): Promise<Agent> {
  const [driver, ...rest] = spec.split(':');
  const argument = rest.join(':').trim();
  const requireArgument = (what: string, example: string): string => {
    if (argument === '') throw new Error(`The ${driver} driver needs ${what}, as in "${driver}:${example}".`);
    return argument;
  };
  const retrying = async (agent: Agent | Promise<Agent>): Promise<Agent> => withRetries(await agent, options);

  switch (DRIVER_NAMES.find((name) => name === driver)) {
    case 'claude':
      return retrying(cliAgent(claude, argument, options));
    case 'codex':
      return retrying(cliAgent(codex, argument, options));
    case 'gemini':
      return retrying(cliAgent(gemini, argument, options));
    case 'opencode':
      return retrying(cliAgent(opencode(argument), argument, options));
    case 'cursor':
      return retrying(cliAgent(cursor, argument, options));
    case 'api':
      // It retries each call by itself, which loses no work.
      return apiAgent(requireArgument('a model', 'anthropic/MODEL'), options);
    case 'command':
      return retrying(commandAgent(requireArgument('a command line', './my-agent.sh'), options));
    case 'handoff':
      return handoffAgent(argument, options.log);
    case 'replay':
      return replayAgent(resolve(options.baseFolder, requireArgument('a folder', './recordings')));
    default:
      throw new Error(
        `Unknown agent driver "${driver}". Use claude[:MODEL], codex[:MODEL], gemini[:MODEL], opencode:PROVIDER/MODEL, cursor[:MODEL], api:PROVIDER/MODEL, command:COMMAND, handoff[:NAME] or replay:FOLDER.`,
      );
  }
}
