import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { idsWith } from './findings.ts';
import { readText } from './reports/read-report.ts';
import type { Run } from './running/run-part.ts';
import type { RegressSettings } from './settings.ts';

/** Git's mode and hash for each file, by its path from the root. */
export type Snapshot = ReadonlyMap<string, string>;

/** The stored files have one format. `unswept` gathers the baselines since the pass cache was refreshed. */
export type StateName = (typeof STATE_NAMES)[number];

export interface State {
  readonly runs: readonly Run[];
  readonly files: Snapshot;
  /** Why each failure that a bump accepted is there. */
  readonly reasons: ReadonlyMap<string, string>;
}

const FORMAT_VERSION = 1;
const STATE_NAMES = ['baseline', 'pass-cache', 'last-run', 'unswept'] as const;
const STATUSES = ['passed', 'failed', 'skipped', 'errored'] as const;

const texts = z.array(z.string());
const storedState = z.object({
  version: z.literal(FORMAT_VERSION),
  runs: z.array(
    z.object({
      part: z.union([z.enum(['all', 'separate']), z.templateLiteral(['bucket:', z.string()])]),
      command: z.string(),
      testFiles: texts,
      tests: z.record(z.enum(STATUSES), texts),
    }),
  ),
  reasons: z.array(z.object({ id: z.string(), reason: z.string() })),
  files: z.record(z.string(), z.string()),
});

export function stateFolderOf({ root, stateFolder = '.vibegate/regress' }: RegressSettings): string {
  return resolve(root, stateFolder);
}

export async function readState(settings: RegressSettings, name: StateName): Promise<State | undefined> {
  const file = join(stateFolderOf(settings), `${name}.json`);
  if (!existsSync(file)) return undefined;
  const { runs, files, reasons } = parseState(await readText(file), file);
  return {
    runs: runs.map(({ tests, ...run }) => ({
      ...run,
      statuses: new Map(STATUSES.flatMap((status) => tests[status].map((id) => [id, status] as const))),
    })),
    files: new Map(Object.entries(files)),
    reasons: new Map(reasons.map(({ id, reason }) => [id, reason])),
  };
}

export async function writeState(
  settings: RegressSettings,
  name: StateName,
  { runs, files = new Map(), reasons = new Map() }: Pick<State, 'runs'> & Partial<State>,
): Promise<void> {
  const stored: z.infer<typeof storedState> = {
    version: FORMAT_VERSION,
    runs: runs.map(({ part, command, testFiles, statuses }) => ({
      part,
      command,
      testFiles: testFiles.toSorted(),
      tests: {
        passed: idsWith(statuses, 'passed'),
        failed: idsWith(statuses, 'failed'),
        skipped: idsWith(statuses, 'skipped'),
        errored: idsWith(statuses, 'errored'),
      },
    })),
    reasons: [...reasons].map(([id, reason]) => ({ id, reason })),
    files: Object.fromEntries(files),
  };
  const folder = stateFolderOf(settings);
  await refuseNewerState(settings);
  const isNewFolder = (await mkdir(folder, { recursive: true })) !== undefined;
  // Otherwise `git stash --include-untracked` would take the baseline away with the edit.
  if (isNewFolder) await writeWhole(join(folder, '.gitignore'), '*\n');
  await writeWhole(join(folder, `${name}.json`), `${JSON.stringify(stored, null, 2)}\n`);
}

/** The library's own write ignores a short count, and on a full disk would put half a file in place. */
async function writeWhole(file: string, text: string): Promise<void> {
  try {
    await writeFileAtomic(file, '', { tmpfileCreated: (temporary) => writeFile(temporary, text) });
  } catch (error) {
    throw new Error(`${file} could not be written, and is as it was: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

export async function removeState(settings: RegressSettings, name: StateName): Promise<void> {
  await rm(join(stateFolderOf(settings), `${name}.json`), { force: true });
}

function parseState(text: string, file: string): z.infer<typeof storedState> {
  const damaged = (fault: string): Error =>
    new Error(`${file} is damaged (${fault}). Restore it, or delete it and record it again.`);
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch (error) {
    throw damaged(`${(error as Error).message}; JSON has no comments or trailing commas`);
  }
  refuseNewer(stored, file);
  const { data, error } = storedState.safeParse(stored);
  if (data) return data;
  throw damaged(`at ${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`);
}

/** The files belong together, so none is written while any is from a later release. A damaged one may be replaced. */
async function refuseNewerState(settings: RegressSettings): Promise<void> {
  for (const file of STATE_NAMES.map((name) => join(stateFolderOf(settings), `${name}.json`))) {
    const stored: unknown = await readText(file)
      .then(JSON.parse)
      .catch(() => undefined);
    refuseNewer(stored, file);
  }
}

function refuseNewer(stored: unknown, file: string): void {
  const version = z.object({ version: z.number() }).safeParse(stored).data?.version ?? 0;
  if (version > FORMAT_VERSION) {
    throw new Error(
      `${file} has format version ${version}, and this Vibegate reads up to ${FORMAT_VERSION}. Upgrade Vibegate.`,
    );
  }
}
