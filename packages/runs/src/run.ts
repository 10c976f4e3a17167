import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { createTemporaryFolder } from './temporary-folder.ts';

const runRecord = z.object({
  version: z.literal(1),
  id: z.string(),
  phase: z.enum(['setup', 'agent', 'grading', 'done', 'failed']),
  /** The process that owns the run. */
  pid: z.number(),
  scratch: z.string(),
});

export type RunRecord = z.infer<typeof runRecord>;
export type Phase = RunRecord['phase'];

export interface Run {
  readonly id: string;
  /** Kept after the run, for its record, events and transcript. */
  readonly folder: string;
  /** Holds the workspace and the home folder, and is removed with them. Its name says nothing about the run. */
  readonly scratch: string;
  readonly workspace: string;
  readonly home: string;
  readonly enter: (phase: 'agent' | 'grading') => Promise<void>;
}

/** Gives the work a run of its own, which ends `done`, or `failed` if the work throws. */
export async function withRun<Result>(
  { root, kind }: { readonly root: string; readonly kind: string },
  work: (run: Run) => Promise<Result>,
): Promise<Result> {
  using scratch = createTemporaryFolder();
  const id = `${kind}-${randomBytes(5).toString('hex')}`;
  const folder = join(root, id);
  const workspace = join(scratch.path, 'workspace');
  const home = join(scratch.path, 'home');
  for (const path of [folder, workspace, home]) await mkdir(path, { recursive: true });

  const enter = async (phase: Phase, reason?: string): Promise<void> => {
    const record: RunRecord = { version: 1, id, phase, pid: process.pid, scratch: scratch.path };
    await appendFile(join(folder, 'events.jsonl'), `${JSON.stringify({ at: new Date(), phase, reason })}\n`);
    // Its own write ignores a short count, and on a full disk would put half a file in place.
    await writeFileAtomic(join(folder, 'run.json'), '', {
      fsync: false,
      tmpfileCreated: (temporary) => writeFile(temporary, `${JSON.stringify(record, null, 2)}\n`),
    });
  };

  await enter('setup');
  try {
    const result = await work({ id, folder, scratch: scratch.path, workspace, home, enter });
    await enter('done');
    return result;
  } catch (error) {
    await enter('failed', String(error));
    throw error;
  }
}

export async function listRuns(root: string): Promise<RunRecord[]> {
  const records: RunRecord[] = [];
  for (const id of existsSync(root) ? (await readdir(root)).toSorted() : []) {
    const file = join(root, id, 'run.json');
    if (!existsSync(file)) continue;
    try {
      records.push(runRecord.parse(JSON.parse(await readFile(file, 'utf8'))));
    } catch (error) {
      throw new Error(`${file} is not a run record that this Vibegate reads.`, { cause: error });
    }
  }
  return records;
}
