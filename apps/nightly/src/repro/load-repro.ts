import { dirname, join, resolve } from 'node:path';
import { findDefaultBranch } from '@vibegate/github-io/internal';
import type { FixSettings, ReproSettings } from '@vibegate/issue-repro';
import { checkAnyConfig } from '../config/check-any-config.ts';
import type { ParsedConfig } from '../config/config-schema.ts';
import { findConfig } from '../config/find-config.ts';
import { findModelPorts } from '../config/find-model-ports.ts';
import { locateForge, type ForgePlace } from '../forge/locate-forge.ts';
import { sandboxForToken } from '../forge/require-sandbox.ts';
import type { AgentSettings } from '../agent/open-agent.ts';
import { readDataFile } from '../config/read-data-file.ts';
import { resolveConfinement } from '../config/resolve-confinement.ts';
import type { ReproFlags } from './register.ts';

export interface LoadedRepro extends AgentSettings, ForgePlace {
  readonly settings: ReproSettings;
}

const EXAMPLE = '{ "repro": { "setup": "npm ci", "start": "npm start" } }';
const AUTHOR = { name: 'Vibegate', email: 'vibegate@example.com' };

/** It needs none of a night's keys, and takes the repository, the branch and the author from a night if there is one. */
export async function loadRepro(flags: ReproFlags): Promise<LoadedRepro> {
  const file = findConfig(flags.config, `write one such as ${EXAMPLE}`);
  const folder = dirname(file);
  const input = await readDataFile(file);
  const { config, night } = checkAnyConfig(input, file);
  const { repro, agent, passEnv, baseUrl } = config;
  if (!repro) {
    throw new Error(`${file} has no "repro" key. Add one such as ${EXAMPLE}, with no "start" for a library.`);
  }

  const workFolder = resolve(folder, config.workFolder);
  const { github, forgeFolder, previewFolder } = locateForge(config, folder);
  const hidden = [
    file,
    workFolder,
    forgeFolder,
    ...(flags.record === undefined ? [] : [resolve(flags.record)]),
  ];
  const { limits, ...confinement } = resolveConfinement(config, folder, hidden);
  const sandbox = sandboxForToken(github, confinement.sandbox);
  const settings: ReproSettings = {
    ...(await locateRepro(repro, night, folder)),
    ref: flags.ref,
    setup: repro.setup,
    start: repro.start,
    readyTimeoutMs: repro.readySeconds * 1000,
    scriptTimeoutMs: repro.scriptSeconds * 1000,
    timeoutMs: config.timeoutMinutes * 60_000,
    repetitions: repro.repetitions,
    concurrency: config.concurrency,
    runsFolder: join(workFolder, 'runs'),
    sandbox,
    limits,
    avoidPorts: findModelPorts(baseUrl),
    maxCost: config.caps.cost,
    fix: flags.fix ? fixSettings(config, repro.author ?? night?.author ?? AUTHOR, file) : undefined,
  };
  // An agent's script cannot be in the workspace, which is empty for the analysis.
  return {
    folder,
    agent,
    passEnv,
    baseUrl,
    sandbox,
    starterFolders: [],
    github,
    forgeFolder,
    previewFolder,
    settings,
  };
}

export async function locateRepro(
  repro: NonNullable<ParsedConfig['repro']>,
  night: ParsedConfig | undefined,
  folder: string,
): Promise<Pick<ReproSettings, 'repository' | 'branch'>> {
  const repository = resolve(folder, repro.repository ?? night?.library.repository ?? '.');
  const branch = repro.branch ?? night?.library.branch ?? (await findDefaultBranch(repository)) ?? 'main';
  return { repository, branch };
}

function fixSettings(
  { repro, regress }: Pick<ParsedConfig, 'repro' | 'regress'>,
  author: FixSettings['author'],
  file: string,
): FixSettings {
  if (!regress) {
    throw new Error(
      `--fix needs tests to check a patch with, but ${file} has no "regress" key. Add one such as { "regress": { "command": "node --test --test-reporter=tap" } }.`,
    );
  }
  if (!repro?.allowedPaths) {
    throw new Error(
      `--fix needs to know what a patch may change. Add repro.allowedPaths to ${file}, such as ["src/**"].`,
    );
  }
  const { timeoutMinutes, ...tests } = regress;
  return {
    allowedPaths: repro.allowedPaths,
    author,
    tests: { ...tests, timeoutMs: timeoutMinutes && timeoutMinutes * 60_000 },
  };
}
