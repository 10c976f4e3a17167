import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import type { DebuggerSettings } from '@vibegate/debugger';
import type { GitHubOptions } from '@vibegate/github-io';
import type { Prompt } from '@vibegate/results';
import { z } from 'zod';
import { configSchema, promptList, type ParsedConfig } from './config-schema.ts';
import { findConfig } from './find-config.ts';
import { readDataFile } from './read-data-file.ts';

export interface LoadedConfig {
  /** The config file's folder, where its relative paths start. */
  readonly folder: string;
  readonly settings: DebuggerSettings;
  readonly agent: string | undefined;
  readonly passEnv: readonly string[];
  readonly baseUrl: string | undefined;
  readonly seed: string | undefined;
  readonly timeZone: string | undefined;
  /** Undefined when the forge is the local one, in `forgeFolder`. */
  readonly github: GitHubSettings | undefined;
  readonly forgeFolder: string;
  readonly previewFolder: string;
  /** Holds a folder of shards for each date. */
  readonly shardsFolder: string;
}

export type GitHubSettings = Pick<
  GitHubOptions,
  'repository' | 'baseUrl' | 'gitUrl' | 'trustedAuthors' | 'ledgerFile'
>;

const BUNDLED_BATTERY = 'vibegate:battery';
const MEGABYTE = 1_000_000;

export async function loadConfig(path: string | undefined): Promise<LoadedConfig> {
  const file = findConfig(path, 'try "vibegate demo"');
  return resolveConfig(await readDataFile(file), file);
}

/** Checks a config, fills in its defaults and makes its paths absolute. */
async function resolveConfig(input: unknown, file: string): Promise<LoadedConfig> {
  const config = check(configSchema, input, `${file} is not a valid config`);
  const folder = dirname(file);
  const workFolder = resolve(folder, config.workFolder);
  const { library, persona, repetitions, concurrency, author, tracker, agent, passEnv } = config;
  const { file: _, branch: __, ...ledger } = config.ledger;
  const targets = config.targets.map((target) => ({
    ...target,
    library: target.library === undefined ? library.package : target.library,
    nodeModules: target.nodeModules && resolve(folder, target.nodeModules),
  }));
  const overallColumns =
    ledger.overall.columns ?? Object.fromEntries(targets.map(({ name }) => [name, name]));
  const dimensionsTarget = ledger.dimensions.target ?? targets.find(({ subject }) => subject)?.name ?? '';
  if (!targets.some(({ name }) => name === dimensionsTarget)) {
    throw new Error(
      `${file} is not a valid config: ledger.dimensions.target is "${dimensionsTarget}", which is not one of the targets.`,
    );
  }

  const forgeFolder = resolve(folder, config.forge?.local ?? join(workFolder, 'forge'));
  const promptSource = locatePrompts(config.prompts, folder);
  const locate = (path: string): string =>
    resolve(
      folder,
      path.replace(/^~(?=\/|$)/, () => homedir()),
    );
  const { sample, seed, minCoverage, caps, fairness, sandbox, limits, baseUrl } = config;
  const settings: DebuggerSettings = {
    library: { ...library, repository: resolve(folder, library.repository) },
    targets,
    prompts: await loadPrompts(promptSource, file),
    sample: sample === undefined ? undefined : { size: sample, seed },
    minCoverage,
    caps,
    fairness,
    persona,
    repetitions,
    concurrency,
    timeoutMs: config.timeoutMinutes * 60_000,
    author,
    runsFolder: join(workFolder, 'runs'),
    journalFolder: join(workFolder, 'journal'),
    sandbox: {
      mode: sandbox.mode,
      readable: sandbox.readable.map(locate),
      writable: sandbox.writable.map(locate),
      // Each of these holds the expected components, or other trials' answers.
      hidden: [file, workFolder, forgeFolder, ...(typeof promptSource === 'string' ? [promptSource] : [])],
    },
    limits: { outputBytes: limits.outputMegabytes * MEGABYTE, diskBytes: limits.diskMegabytes * MEGABYTE },
    allowedPaths: config.allowedPaths ?? defaultAllowedPaths(config.targets),
    policy: config.gate,
    tracker,
    ledger: {
      ...ledger,
      overall: { ...ledger.overall, columns: overallColumns },
      dimensions: { ...ledger.dimensions, target: dimensionsTarget },
    },
  };
  return {
    folder,
    settings,
    agent,
    passEnv,
    baseUrl,
    seed,
    timeZone: config.timeZone,
    github: gitHubSettings(config),
    forgeFolder,
    previewFolder: join(workFolder, 'preview'),
    shardsFolder: join(workFolder, 'shards'),
  };
}

function gitHubSettings({ forge, ledger, library }: ParsedConfig): GitHubSettings | undefined {
  if (forge?.github === undefined) return undefined;
  const { github: repository, baseUrl, gitUrl, trustedAuthors } = forge;
  const { file: path, branch = library.branch } = ledger;
  return {
    repository,
    baseUrl,
    gitUrl,
    trustedAuthors,
    ledgerFile: path === undefined ? undefined : { branch, path },
  };
}

function locatePrompts(prompts: ParsedConfig['prompts'], folder: string): ParsedConfig['prompts'] {
  if (prompts === BUNDLED_BATTERY) {
    return createRequire(import.meta.url).resolve('@vibegate/runner/battery.yaml');
  }
  return typeof prompts === 'string' ? resolve(folder, prompts) : prompts;
}

async function loadPrompts(prompts: ParsedConfig['prompts'], configFile: string): Promise<Prompt[]> {
  if (typeof prompts !== 'string') {
    return check(promptList, prompts, `The prompts in ${configFile} are not valid`);
  }
  const stored = await readDataFile(prompts);
  const battery = z.object({ prompts: z.array(z.unknown()) }).safeParse(stored).data;
  return check(promptList, battery?.prompts ?? stored, `The prompts in ${prompts} are not valid`);
}

function defaultAllowedPaths(targets: ParsedConfig['targets']): string[] {
  const environmentFiles = targets.flatMap(({ project, guide }) =>
    ['README.md', guide, 'setup*.{sh,js,mjs,ts}'].map((name) => posix.join(project, name)),
  );
  return ['**/*.doc.mjs', ...new Set(environmentFiles)];
}

function check<Value>(schema: z.ZodType<Value>, input: unknown, complaint: string): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw new Error(`${complaint}:\n${z.prettifyError(result.error)}`);
}
