import { dirname, resolve } from 'node:path';
import type { Setup } from '@vibegate/doctor';
import { sandboxProblem, type SandboxSettings } from '@vibegate/runs';
import { checkAnyConfig } from '../config/check-any-config.ts';
import { findConfig } from '../config/find-config.ts';
import { locateForge } from '../forge/locate-forge.ts';
import { sandboxForToken } from '../forge/require-sandbox.ts';
import { loadConfig, type LoadedConfig } from '../config/load-config.ts';
import { loadPrompts } from '../config/load-prompts.ts';
import { openAgentWith, starterFoldersOf, type AgentSettings } from '../agent/open-agent.ts';
import { findForgeToken, openForge } from '../forge/open-forge.ts';
import type { Output } from '../cli/output.ts';
import { readDataFile } from '../config/read-data-file.ts';
import { locateRepro } from '../repro/load-repro.ts';
import { resolveSandbox } from '../config/resolve-confinement.ts';
import { today } from '../config/today.ts';
import { loadTuning } from '../tune/load-tuning.ts';
import { withBrowser } from '../night/with-browser.ts';
import type { DoctorFlags } from './register.ts';

type OpenSetup = Setup & AsyncDisposable;

/** A config that is missing or broken is something to report, beside what can be checked without one. */
export async function loadSetup(flags: DoctorFlags, output: Output): Promise<OpenSetup> {
  try {
    return await readSetup(flags, output);
  } catch (error) {
    const bare = { folder: process.cwd(), agent: undefined, passEnv: [], baseUrl: undefined };
    return {
      config: { problem: (error as Error).message },
      openAgent: agentOpener({ ...bare, starterFolders: undefined }, () => undefined, flags, output),
      async [Symbol.asyncDispose]() {},
    };
  }
}

async function readSetup(flags: DoctorFlags, output: Output): Promise<OpenSetup> {
  const file = findConfig(flags.config, 'run "vibegate init"');
  const folder = dirname(file);
  const { config, night } = checkAnyConfig(await readDataFile(file), file);
  const { loaded, ...prompts } = night ? await loadNight(file) : { loaded: undefined };

  const workFolder = resolve(folder, config.workFolder);
  const forge = loaded ?? locateForge(config, folder);
  const chooseSandbox = (): SandboxSettings | undefined =>
    sandboxForToken(forge.github, resolveSandbox(config.sandbox, folder, []));
  const { agent, passEnv, baseUrl } = config;
  const starterFolders = loaded
    ? starterFoldersOf(loaded)
    : config.tune
      ? [resolve(folder, config.tune.project ?? '.')]
      : [];
  return {
    config: { file, workFolder },
    night: loaded && { settings: loaded.settings, date: today(loaded.timeZone), ...prompts },
    loadTuning: config.tune && (async () => (await loadTuning({ config: file, evaluator: true })).options),
    repro: config.repro && (await locateRepro(config.repro, night, folder)),
    hasRegress: config.regress !== undefined,
    openAgent: agentOpener({ folder, agent, passEnv, baseUrl, starterFolders }, chooseSandbox, flags, output),
    chooseSandbox,
    forge: {
      name: forge.github?.repository ?? forge.forgeFolder,
      hasToken: forge.github && (await findForgeToken(forge.github)) !== undefined,
      checksWrites: flags.write,
      open: ({ write }) => openForge(forge, { write, log: output.log, preview: 'none' }),
    },
    [Symbol.asyncDispose]: async () => loaded?.[Symbol.asyncDispose](),
  };
}

/** Prompts that cannot be read do not keep the library from being checked. */
async function loadNight(
  file: string,
): Promise<{ loaded: LoadedConfig & AsyncDisposable; promptsProblem?: string; promptWarnings: string[] }> {
  const promptWarnings: string[] = [];
  let promptsProblem: string | undefined;
  const loaded = await loadConfig(file, (source) =>
    loadPrompts(source, file, (warning) => promptWarnings.push(warning)).catch((error: Error) => {
      promptsProblem = error.message;
      return [];
    }),
  );
  return { loaded: withBrowser(loaded), promptsProblem, promptWarnings };
}

function agentOpener(
  settings: Omit<AgentSettings, 'sandbox'>,
  chooseSandbox: () => SandboxSettings | undefined,
  flags: DoctorFlags,
  output: Output,
): Setup['openAgent'] {
  if ((flags.agent ?? settings.agent) === undefined) return undefined;
  return async () => {
    // A sandbox that is broken or refused has a check of its own, and must not hide the agent's.
    const sandbox = await sandboxProblem()
      .then((problem) => (problem === null ? chooseSandbox() : undefined))
      .catch(() => undefined);
    return openAgentWith({ ...settings, sandbox }, flags, output);
  };
}
