import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, ifPossible } from '../if-possible.ts';
import { isPlainName, openRunFile, type RunFile } from '../open-run-file.ts';
import { NewerFormatError } from '../refuse-newer.ts';
import { findFault } from './find-fault.ts';
import { checkRoot, hasEnded, parseRecord, RECORD_FILE, type RunRecord } from './run-record.ts';
import { surveyRuns, type RunSurvey } from './survey-runs.ts';

/** A run that is due to be reaped appears as it will afterwards: `failed`, with the reason. */
export interface ObservedRun extends RunRecord {
  /** The phase that its record still gives. */
  readonly diedDuring?: RunRecord['phase'];
}

/** Reads a folder of runs, and never writes, follows a link or waits on a FIFO. */
export interface RunObserver {
  /** `damaged` has the paths of the records that could not be read. */
  readonly list: () => RunSurvey<ObservedRun> & { readonly damaged: readonly string[] };
  readonly find: (id: string) => ObservedRun | undefined;
  readonly open: (id: string, ...names: string[]) => RunFile | undefined;
  /** The names of the regular files in one of a run's folders. */
  readonly listFiles: (id: string, folder: string) => string[];
}

interface Sighting {
  /** Changes whenever the file does. */
  readonly stamp: string;
  readonly touchedMs: number;
  /** Undefined if it is damaged. */
  readonly record: RunRecord | undefined;
}

const LARGEST_RECORD_BYTES = 4_000_000;
/** An ended run seldom begins again, so among many runs, looking for that gets about a twentieth of the time. */
const REST_AFTER_SWEEP = 20;
const LONGEST_REST_MS = 5000;
const FEW_RUNS = 200;

/** For looking again and again: it parses only the records that have changed. The folder need not exist yet. */
export function observeRuns(root: string): RunObserver {
  checkRoot(root);
  let sightings = new Map<string, Sighting>();
  let nextSweepAt = 0;

  const sight = (id: string): Sighting | undefined => {
    const stamp = stampRecord(root, id);
    const known = sightings.get(id);
    if (stamp === undefined) return undefined;
    // A record that was replaced while it was being opened reads well the second time.
    return known?.record && known.stamp === stamp.stamp
      ? known
      : { ...stamp, record: readRecord(root, id) ?? readRecord(root, id) };
  };

  const judge = (id: string, { record, touchedMs, stamp }: Sighting): ObservedRun | undefined => {
    if (!record || hasEnded(record)) return record;
    const fault = findFault(record, touchedMs);
    if (!fault) return record;
    // It may have finished, and then exited, since its record was read.
    const again = sight(id);
    if (again?.stamp !== stamp) return again?.record;
    const updatedAt = new Date(touchedMs).toISOString();
    return { ...record, phase: 'failed', reason: fault.reason, updatedAt, diedDuring: record.phase };
  };

  return {
    list() {
      const began = performance.now();
      const isSweep = began >= nextSweepAt;
      const seen = new Map<string, Sighting>();
      const runs: ObservedRun[] = [];
      const damaged: string[] = [];
      for (const id of listFolders(root)) {
        const known = sightings.get(id);
        const sighting = !isSweep && known?.record && hasEnded(known.record) ? known : sight(id);
        if (!sighting) continue;
        seen.set(id, sighting);
        const run = judge(id, sighting);
        if (run) runs.push(run);
        else if (!sighting.record) damaged.push(join(root, id, RECORD_FILE));
      }
      sightings = seen;
      const rest = Math.min(REST_AFTER_SWEEP * (performance.now() - began), LONGEST_REST_MS);
      if (isSweep) nextSweepAt = began + (seen.size > FEW_RUNS ? rest : 0);
      return { ...surveyRuns(runs), damaged: damaged.toSorted() };
    },
    find(id) {
      const sighting = isPlainName(id) ? sight(id) : undefined;
      return sighting && judge(id, sighting);
    },
    open: (id, ...names) => openRunFile(root, [id, ...names]),
    listFiles(id, folder) {
      const isFolder = (...names: string[]): boolean =>
        names.every(isPlainName) && ifPossible(() => lstatSync(join(root, ...names)).isDirectory()) === true;
      if (!isFolder(id) || !isFolder(id, folder)) return [];
      const entries = ifPossible(() => readdirSync(join(root, id, folder), { withFileTypes: true })) ?? [];
      return entries
        .flatMap((entry) => (entry.isFile() && isPlainName(entry.name) ? entry.name : []))
        .toSorted();
    },
  };
}

function listFolders(root: string): string[] {
  try {
    return readdirSync(root, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() && isPlainName(entry.name) ? entry.name : [],
    );
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw new Error(
      `Expected ${root} to be a folder of runs that can be read, but got ${errorCode(error)}.`,
      {
        cause: error,
      },
    );
  }
}

function stampRecord(root: string, id: string): Omit<Sighting, 'record'> | undefined {
  try {
    const { ino, size, mtimeMs } = lstatSync(join(root, id, RECORD_FILE));
    return { stamp: `${ino} ${size} ${mtimeMs}`, touchedMs: mtimeMs };
  } catch (error) {
    return errorCode(error) === 'EACCES' ? { stamp: 'unreadable', touchedMs: 0 } : undefined;
  }
}

function readRecord(root: string, id: string): RunRecord | undefined {
  using file = openRunFile(root, [id, RECORD_FILE]);
  try {
    // The folder's name is what finds the run's files, also in a copy that was renamed.
    return (
      file && {
        ...parseRecord(file.read(0, LARGEST_RECORD_BYTES).toString(), join(root, id, RECORD_FILE)),
        id,
      }
    );
  } catch (error) {
    if (error instanceof NewerFormatError) throw error;
    return undefined;
  }
}
