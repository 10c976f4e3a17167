import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Task, TuneOptions } from '@vibegate/init-prompt-eval';
import { checkAnyConfig } from '../config/check-any-config.ts';
import type { ParsedConfig } from '../config/config-schema.ts';
import { findConfig, hasConfig } from '../config/find-config.ts';
import { locateForge, type ForgePlace } from '../forge/locate-forge.ts';
import { sandboxForToken } from '../forge/require-sandbox.ts';
import { choosePolicy } from '../gate/choose-policy.ts';
import { loadPrompts, locatePrompts, type PromptSource } from '../config/load-prompts.ts';
import type { AgentSettings } from '../agent/open-agent.ts';
import { readDataFile } from '../config/read-data-file.ts';
import { resolveConfinement } from '../config/resolve-confinement.ts';
import type { TuneConfig } from './config.ts';
import { guideFromFlags, typedTasks } from './read-flags.ts';
import type { TuneFlags } from './register.ts';

export interface LoadedTuning extends AgentSettings, ForgePlace {
  readonly options: TuneOptions;
}

/** Flags come first, then the config's `tune`, then what its night says of the first subject. No config is needed. */
export async function loadTuning(flags: TuneFlags): Promise<LoadedTuning> {
  const file =
    flags.config === undefined && !hasConfig() ? undefined : findConfig(flags.config, 'leave it out');
  const folder = file === undefined ? process.cwd() : dirname(file);
  const input = file === undefined ? {} : await readDataFile(file);
  const { config, night } = checkAnyConfig(input, file);
  const tune = { ...(night && fromNight(night, folder)), ...config.tune };
  const { gate, docs, tasks: _, heldOut: __, ...tunables } = tune;

  const listed = flags.tasks === undefined ? undefined : locatePrompts(flags.tasks, process.cwd());
  const [configured, held] = [tune.tasks, tune.heldOut].map(
    (source) => source && locatePrompts(source, folder),
  );
  const read = (source: PromptSource | undefined): Promise<Task[]> | Task[] =>
    source === undefined || source.length === 0 ? [] : loadPrompts(source, file ?? '');
  const tasks = [
    ...(await read(listed ?? (flags.task ? undefined : configured))),
    ...typedTasks(flags.task, 'task'),
  ];
  const guide = guideFromFlags(flags) ?? tune.guide;
  const library = flags.library ?? tune.library;
  if (guide === undefined) throw missing('guide', '--guide FILE or --generator COMMAND');
  if (library === undefined) throw missing('library', '--library PACKAGE');
  if (tasks.length === 0) throw missing('tasks', '--task TEXT');

  const inFolder = (path: string | undefined): string | undefined => path && resolve(folder, path);
  const workFolder = resolve(folder, config.workFolder);
  const { github, forgeFolder, previewFolder } = locateForge(config, folder);
  const recordings = [
    flags.record,
    /^replay:(.+)/.exec(flags.agent ?? '')?.[1],
    inFolder(/^replay:(.+)/.exec(config.agent ?? '')?.[1]),
  ];
  const hidden = [file, forgeFolder, listed, configured, held, ...recordings].flatMap((path) =>
    typeof path === 'string' ? resolve(path) : [],
  );
  const { limits, ...confinement } = resolveConfinement(config, folder, hidden);
  const sandbox = sandboxForToken(github, confinement.sandbox);
  const project = flags.project === undefined ? resolve(folder, tune.project ?? '.') : resolve(flags.project);
  const command = flags.docs ?? docs;
  const files =
    night?.library.package === library
      ? night.targets.find(({ subject }) => subject)?.docs?.files
      : undefined;
  const caps = { ...config.caps, ...tune.caps };

  const options: TuneOptions = {
    ...tunables,
    root: (flags.guide ?? flags.generator) === undefined ? folder : process.cwd(),
    workFolder,
    guide,
    project,
    library,
    libraryFolder: library === tune.library ? inFolder(tune.libraryFolder) : undefined,
    nodeModules: inFolder(tune.nodeModules),
    docs: command === undefined ? files && { files } : { command, lookup: '{name}' },
    docsRoot: night && resolve(folder, night.library.repository),
    tasks,
    heldOut: flags.heldOut ? typedTasks(flags.heldOut, 'held-out') : await read(held),
    threshold: flags.threshold ?? tune.threshold,
    maxIterations: flags.maxIterations ?? tune.maxIterations,
    evaluator: flags.evaluator && tune.evaluator,
    policy: choosePolicy(flags, gate ?? 'improves'),
    caps: { trials: flags.maxTrials ?? caps.trials, cost: flags.maxCost ?? caps.cost },
    concurrency: config.concurrency,
    timeoutMs: config.timeoutMinutes * 60_000,
    sandbox,
    limits,
    fresh: flags.fresh,
  };
  return {
    options,
    folder,
    agent: config.agent,
    passEnv: config.passEnv,
    baseUrl: config.baseUrl,
    sandbox,
    starterFolders: [project],
    github,
    forgeFolder,
    previewFolder,
  };
}

function fromNight({ library, targets, prompts }: ParsedConfig, folder: string): TuneConfig {
  const subject = targets.find((target) => target.subject);
  if (!subject) return {};
  const project = join(resolve(folder, library.repository), subject.project);
  const guide = join(project, subject.guide);
  return {
    library: library.package,
    libraryFolder: join(resolve(folder, library.repository), library.directory),
    project,
    nodeModules: subject.nodeModules,
    docs: subject.docs?.command,
    entry: subject.entry,
    // What a setup command writes is not the guide's source.
    guide: subject.setup === undefined && existsSync(guide) ? { file: guide } : undefined,
    tasks: prompts,
  };
}

function missing(key: string, flag: string): Error {
  return new Error(`Expected the ${key} to tune with. Give ${flag}, or set tune.${key} in the config.`);
}
