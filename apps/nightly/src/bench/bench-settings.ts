import { join, resolve } from 'node:path';
import { findTasks, STRATEGIES, type BenchSettings, type Task } from '@vibegate/typecheck-bench';
import { resolveSandbox, resolveWithHome } from '../config/resolve-confinement.ts';
import { assertKnown } from '../cli/suggest.ts';
import type { BenchConfig } from './config.ts';

export interface SettingFlags {
  readonly tasks?: readonly string[];
  readonly strategies?: readonly string[];
  readonly signal?: Task['signal'];
  readonly repetitions?: number;
  readonly steps?: number;
  readonly concurrency?: number;
  readonly timeoutMinutes?: number;
  readonly maxTrials?: number;
  readonly maxCost?: number;
  readonly record?: string;
}

/** The config, with the flags laid over it. */
export function benchSettings(config: BenchConfig, flags: SettingFlags): BenchSettings {
  const { name, source, folder, callsPerStep, prefer, context, caps, sandbox } = config;
  const locate = (path: string): string => resolveWithHome(folder, path);
  // By default where `vibegate handoff` looks, which is not beside the config.
  const workFolder = config.workFolder === undefined ? resolve('.vibegate') : locate(config.workFolder);
  const recordings = flags.record === undefined ? [] : [resolve(flags.record)];
  const all = findTasks(config.tasks?.map(locate));
  return {
    name,
    // A step that is reused would be missing from a new folder of recordings.
    identity: JSON.stringify([source, recordings]),
    tasks: chooseTasks(all, flags.tasks, flags.signal ?? config.signal),
    strategies: pick(
      ['strategy', 'strategies'],
      STRATEGIES,
      flags.strategies ?? config.strategies,
      (each) => each,
    ),
    repetitions: flags.repetitions ?? config.repetitions,
    steps: flags.steps ?? config.steps,
    callsPerStep,
    prefer,
    context,
    concurrency: flags.concurrency ?? config.concurrency,
    timeoutMs: (flags.timeoutMinutes ?? config.timeoutMinutes) * 60_000,
    testTimeoutMs: config.testTimeoutSeconds * 1000,
    caps: { trials: flags.maxTrials ?? caps.trials, cost: flags.maxCost ?? caps.cost },
    // Each holds answers: those of other runs, or the code that another task breaks.
    sandbox: resolveSandbox(sandbox, folder, [
      workFolder,
      ...recordings,
      ...new Set(all.flatMap((task) => [task.folder, task.base ?? []].flat())),
    ]),
    runsFolder: join(workFolder, 'runs'),
    journalFolder: join(workFolder, 'journal'),
    resultsFolder: join(workFolder, 'bench'),
  };
}

function chooseTasks(all: Task[], names: readonly string[] | undefined, signal: string | undefined): Task[] {
  const named = names === undefined ? all : pick(['task', 'tasks'], all, names, ({ name }) => name);
  const tasks = named.filter((task) => signal === undefined || task.signal === signal);
  if (tasks.length === 0) throw new Error(`None of the tasks has the signal "${signal}".`);
  return tasks;
}

function pick<Item>(
  kind: readonly [one: string, many: string],
  all: readonly Item[],
  names: readonly string[],
  nameOf: (item: Item) => string,
): Item[] {
  assertKnown(kind, names, all.map(nameOf));
  return all.filter((item) => names.includes(nameOf(item)));
}
