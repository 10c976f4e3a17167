import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Program } from 'typescript/async';
import { panicOf } from '../unmeasured.ts';
import { reachesGlobally } from './global-reach.ts';
import {
  canShare,
  isRenamed,
  mayImport,
  placeAlone,
  placeAmongOthers,
  readIfPresent,
  type Files,
  type PlacedFile,
} from './placement.ts';
import { loadSources, type Source } from './programs.ts';

export interface Job {
  readonly files: Files;
  /** Gives what hands the job's result over. That is not called if the compiler ended meanwhile. */
  readonly run: (program: Program, sources: readonly Source[]) => Promise<HandOver>;
  readonly fail: (error: unknown) => void;
}

export interface Scheduler {
  add(job: Job): void;
  idle(): Promise<void>;
}

type HandOver = () => void;
type CreateProgram = (files: readonly PlacedFile[]) => Promise<Program>;

interface Setting {
  readonly project: string;
  /** Lends a live compiler for so many jobs. It rejects as soon as that compiler ends. */
  readonly withPrograms: <Result>(
    jobs: number,
    work: (createProgram: CreateProgram) => Promise<Result>,
  ) => Promise<Result>;
  /** Files that are in every program, or known to change nothing by being in one. */
  readonly harmless: Set<string>;
  /** Lets the queue fill. It is called only while jobs are streaming in. */
  readonly linger: (queue: readonly Job[]) => Promise<void>;
}

// Each page adds about a quarter of a megabyte, while a new program must work out the library's types again.
const JOBS_PER_PROGRAM = 500;
// Each group that holds a spinning job costs a whole deadline, and each other group only a program.
const PARTS_AFTER_FAILURE = 8;

/**
 * Runs jobs that arrive together in one program, which is many times faster than a program each. A job that could
 * affect another, itself or through anything that it imports, ends up alone.
 */
export function createScheduler(setting: Setting): Scheduler {
  const waiting: Job[] = [];
  let draining: Promise<void> | undefined;
  const drain = async (): Promise<void> => {
    await nextTurn();
    while (waiting.length > 0) {
      const round = watchForStream(waiting.splice(0, JOBS_PER_PROGRAM), waiting);
      const sociable = new Set(round.jobs.filter(({ files }) => canShare(files)));
      const loners = round.jobs.filter((job) => !sociable.has(job));
      for (const group of [[...sociable], ...loners.map((job) => [job])]) await runGroup(setting, group);
      if (sociable.size > 0 && round.isStreaming()) await setting.linger(waiting);
    }
    draining = undefined;
  };
  return {
    add(job) {
      waiting.push(job);
      draining ??= drain();
    },
    idle: async () => draining,
  };
}

/** A job that arrives before any of these has an answer cannot be a caller's next step, so more are likely to follow. */
function watchForStream(
  jobs: readonly Job[],
  waiting: readonly Job[],
): { jobs: Job[]; isStreaming(): boolean } {
  let isStreaming: boolean | undefined;
  const watch = (job: Job): Job => ({
    ...job,
    run(program, sources) {
      isStreaming ??= waiting.length > 0;
      return job.run(program, sources);
    },
  });
  return { jobs: jobs.map(watch), isStreaming: () => isStreaming ?? false };
}

async function runGroup(setting: Setting, jobs: readonly Job[]): Promise<void> {
  const [first] = jobs;
  if (!first) return;
  if (jobs.length === 1) return runAlone(setting, first).catch(first.fail);
  const results = await setting
    .withPrograms(jobs.length, (createProgram) => runTogether(setting, createProgram, jobs))
    .catch(() => 'failed' as const);
  if (results === 'failed') return runInParts(setting, jobs, PARTS_AFTER_FAILURE);
  if (results === null) return runInParts(setting, jobs, 2);
  for (const result of results) if (result.status === 'fulfilled') result.value();
  // Only a failure that a job meets by itself is its own.
  for (const job of jobs.filter((_, index) => results[index]?.status === 'rejected')) {
    await runGroup(setting, [job]);
  }
}

async function runInParts(setting: Setting, jobs: readonly Job[], parts: number): Promise<void> {
  const size = Math.ceil(jobs.length / parts);
  for (let start = 0; start < jobs.length; start += size) {
    await runGroup(setting, jobs.slice(start, start + size));
  }
}

async function runAlone({ project, withPrograms }: Setting, job: Job): Promise<void> {
  const placed = placeAlone(project, job.files);
  const handOver = await withPrograms(1, async (createProgram) => {
    const program = await createProgram(placed);
    const sources = await loadSources(program, placed);
    return job.run(program, sources).finally(() => settle([sources]));
  });
  handOver();
}

/** Null, with no job run, when they turn out to be able to affect each other. */
async function runTogether(
  setting: Setting,
  createProgram: CreateProgram,
  jobs: readonly Job[],
): Promise<PromiseSettledResult<HandOver>[] | null> {
  const placed = jobs.map(({ files }, index) => placeAmongOthers(setting.project, files, index));
  const program = await createProgram(placed.flat());
  if (!areIndependent(setting, placed.flat(), await program.getSourceFileNames())) return null;

  const sources = await Promise.all(placed.map((files) => loadSources(program, files)));
  // The declarations of a file that is no module are global.
  if (sources.flat().some(({ file }) => !file.externalModuleIndicator)) {
    await settle(sources);
    return null;
  }
  const results = await Promise.allSettled(jobs.map((job, index) => job.run(program, sources[index] ?? [])));
  await settle(sources);
  // A compiler that broke off its work on one job may have given the others wrong answers.
  for (const result of results) {
    if (result.status === 'rejected' && panicOf(result.reason)) throw result.reason;
  }
  return results;
}

function areIndependent(
  { project, harmless }: Setting,
  placed: readonly PlacedFile[],
  loaded: readonly string[],
): boolean {
  const own = new Set(placed.map(({ location }) => location));
  const renamed = [...new Set(placed.filter(isRenamed).map(({ path }) => path))];
  const importsRenamed = (file: string): boolean => {
    const isProjectCode = file.startsWith(`${project}/`) && !file.includes('/node_modules/', project.length);
    const text = isProjectCode && renamed.length > 0 ? readIfPresent(file) : undefined;
    return text !== undefined && renamed.some((path) => mayImport(text, path));
  };
  return loaded.every((file) => {
    if (importsRenamed(file)) return false;
    if (own.has(file) || harmless.has(file)) return true;
    if (reachesGlobally(file)) return false;
    // The project's own code can change while the compiler is warm.
    if (file.includes('/node_modules/')) harmless.add(file);
    return true;
  });
}

/** A program must outlive every request made of it. */
async function settle(sources: readonly Source[][]): Promise<void> {
  await Promise.allSettled(sources.flat().map(({ errors }) => errors));
}
