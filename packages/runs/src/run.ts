import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { quoteForShell, runCommand, type CommandOptions, type CommandResult } from './run-command.ts';
import type { SandboxSettings } from './sandbox-settings.ts';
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
  /** Whether the system confines what `exec` starts. All of `scratch` is writable there, at the same path. */
  readonly isSandboxed: boolean;
  /** Runs a shell command line, or a program with its arguments, in the workspace and within the run's limits. */
  readonly exec: (command: string | readonly string[], options: ExecOptions) => Promise<CommandResult>;
}

export interface ExecOptions extends Omit<CommandOptions, 'cwd' | 'home' | 'sandbox'> {
  /** More paths that the sandbox shows read-only, such as the program's own package. */
  readonly readable?: readonly string[];
}

export interface RunOptions<Result> {
  readonly root: string;
  readonly kind: string;
  /** Says what the run is for, in a list of runs. */
  readonly label?: string;
  readonly sandbox?: SandboxSettings;
  readonly limits?: RunLimits;
  /** With this, beginning the same work twice gives one run, whose result is kept as JSON. */
  readonly identity?: RunIdentity<Result>;
}

export interface RunLimits {
  /** For each command. */
  readonly outputBytes?: number;
  /** For all that the run's commands write. */
  readonly diskBytes?: number;
}

export interface RunIdentity<Result> {
  /** The same for the same work, and for no other. The run's id follows from it and the kind. */
  readonly key: string;
  /** Turns the result of a run that is done back into a value, or gives undefined to have the work done again. */
  readonly reuse: (stored: unknown) => Result | undefined;
}

/** Gives the work a run of its own, which ends `done`, or `failed` if the work throws. */
export async function withRun<Result>(
  { root, kind }: RunOptions<Result>,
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
    const exec: Run['exec'] = (command, options) =>
      runCommand(typeof command === 'string' ? command : command.map(quoteForShell).join(' '), {
        ...options,
        cwd: workspace,
        home,
      });
    const result = await work({
      id,
      folder,
      scratch: scratch.path,
      workspace,
      home,
      enter,
      isSandboxed: false,
      exec,
    });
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
