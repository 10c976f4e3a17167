import { dirname, join, posix, resolve } from 'node:path';
import type { DebuggerSettings } from '@vibegate/debugger';
import { check } from './config-parts.ts';
import { configSchema, type ParsedConfig } from './config-schema.ts';
import { findConfig } from './find-config.ts';
import { locateForge, type ForgePlace, type GitHubSettings } from '../forge/locate-forge.ts';
import { loadPrompts, locatePrompts } from './load-prompts.ts';
import { readDataFile } from './read-data-file.ts';
import { resolveConfinement, resolveWithHome } from './resolve-confinement.ts';
import { didYouMean } from '../cli/suggest.ts';

export interface LoadedConfig extends ForgePlace {
  /** The config file's folder, where its relative paths start. */
  readonly folder: string;
  readonly settings: DebuggerSettings;
  readonly agent: string | undefined;
  readonly passEnv: readonly string[];
  readonly baseUrl: string | undefined;
  /** Undefined when rendering is off. `withBrowser` puts it in the settings. */
  readonly preview?: { readonly browser?: string; readonly timeoutMs?: number };
  readonly seed: string | undefined;
  readonly timeZone: string | undefined;
  /** Holds a folder of shards for each date. */
  readonly shardsFolder: string;
  readonly reportsFolder: string;
}

export async function loadConfig(path: string | undefined, readPrompts = loadPrompts): Promise<LoadedConfig> {
  const file = findConfig(path, 'run "vibegate init"');
  return resolveConfig(await readDataFile(file), file, readPrompts);
}

/** Checks a config, fills in its defaults and makes its paths absolute. */
async function resolveConfig(
  input: unknown,
  file: string,
  readPrompts: typeof loadPrompts,
): Promise<LoadedConfig> {
  const config = check(configSchema, input, `${file} is not a valid config`);
  const folder = dirname(file);
  const workFolder = resolve(folder, config.workFolder);
  const { library, persona, repetitions, concurrency, author, tracker, agent, passEnv } = config;
  const { file: _, branch: __, ...ledger } = config.ledger;
  const targets = config.targets.map((target) => ({
    ...target,
    library: target.library === undefined ? library.package : target.library,
    nodeModules: target.nodeModules && resolve(folder, target.nodeModules),
    previewSetup: target.previewSetup && resolve(folder, target.previewSetup),
  }));
  const overallColumns =
    ledger.overall.columns ?? Object.fromEntries(targets.map(({ name }) => [name, name]));
  const dimensionsTarget = ledger.dimensions.target ?? targets.find(({ subject }) => subject)?.name ?? '';
  if (!targets.some(({ name }) => name === dimensionsTarget)) {
    throw new Error(
      `${file} is not a valid config: ledger.dimensions.target is "${dimensionsTarget}", which is not one of the targets.${didYouMean(
        dimensionsTarget,
        targets.map(({ name }) => name),
      )}`,
    );
  }

  const { github, forgeFolder, previewFolder } = locateForge(config, folder);
  const promptSource = locatePrompts(config.prompts, folder);
  const { sample, seed, minCoverage, caps, fairness, baseUrl } = config;
  const settings: DebuggerSettings = {
    library: { ...library, repository: resolve(folder, library.repository) },
    targets,
    prompts: await readPrompts(promptSource, file),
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
    ...resolveConfinement(config, folder, [
      file,
      workFolder,
      forgeFolder,
      ...(typeof promptSource === 'string' ? [promptSource] : []),
      ...targets.flatMap(({ previewSetup }) => previewSetup ?? []),
    ]),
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
    preview: previewSettings(config, folder),
    seed,
    timeZone: config.timeZone,
    github: github && { ...github, ledgerFile: ledgerFile(config) },
    forgeFolder,
    previewFolder,
    shardsFolder: join(workFolder, 'shards'),
    reportsFolder: join(workFolder, 'reports'),
  };
}

function previewSettings({ preview }: ParsedConfig, folder: string): LoadedConfig['preview'] {
  if (!preview) return undefined;
  const { browser, timeoutSeconds } = preview;
  return {
    // A bare name is looked for on PATH.
    browser: browser && /[\\/]/.test(browser) ? resolveWithHome(folder, browser) : browser,
    timeoutMs: timeoutSeconds && timeoutSeconds * 1000,
  };
}

function ledgerFile({ ledger, library }: ParsedConfig): GitHubSettings['ledgerFile'] {
  const { file: path, branch = library.branch } = ledger;
  return path === undefined ? undefined : { branch, path };
}

function defaultAllowedPaths(targets: ParsedConfig['targets']): string[] {
  const environmentFiles = targets.flatMap(({ project, guide }) =>
    ['README.md', guide, 'setup*.{sh,js,mjs,ts}'].map((name) => posix.join(project, name)),
  );
  const docs = targets.flatMap((target) => (target.subject && target.docs?.files ? [target.docs.files] : []));
  // An exclusion holds for the whole list, so it must not take away what another subject reads.
  const docsGlobs = docs
    .flat()
    .filter((glob) => !glob.startsWith('!') || docs.every((each) => each.includes(glob)));
  return [...new Set(['**/*.doc.mjs', ...environmentFiles, ...docsGlobs])];
}
