import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { createCommandGroup } from './command-group.ts';
import { holdAttempt, type OwnedRecord } from './lifecycle/attempt.ts';
import { claimRun, RESULT_FILE } from './lifecycle/claim-run.ts';
import { thisProcess } from './lifecycle/owner.ts';
import { checkRoot } from './lifecycle/run-record.ts';
import { resolveLimits, type RunLimits } from './limits.ts';
import { openRun, type Run } from './open-run.ts';
import { createMarker } from './processes/process-tree.ts';
import type { SandboxSettings } from './sandbox-settings.ts';
import { chooseBubblewrap } from './sandbox/probe.ts';
import { createMarkedFolder, markedFolderPath, type MarkedFolder } from './marked-folder.ts';
import { watchRoom } from './watch-room.ts';

export interface RunOptions<Result> {
  readonly root: string;
  readonly kind: string;
  /** Says what the run is for, in a list of runs. */
  readonly label?: string;
  readonly sandbox?: SandboxSettings;
  readonly limits?: RunLimits;
  /** With this, beginning the same work twice gives one run, whose result is kept as JSON. */
  readonly identity?: RunIdentity<Result>;
  /** Ports that the run is never given, such as the model endpoint's. */
  readonly avoidPorts?: readonly number[];
}

export interface RunIdentity<Result> {
  /** The same for the same work, and for no other. The run's id follows from it and the kind. */
  readonly key: string;
  /** Turns the result of a run that is done back into a value, or gives undefined to have the work done again. */
  readonly reuse: (stored: unknown) => Result | undefined;
}

const KIND = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,59}$/u;
// Enough that two pieces of work never share a result by chance.
const KEY_DIGITS = 16;

/** Gives the work a run of its own, which ends `done`, or `failed` if the work throws or the disk was full. */
export async function withRun<Result>(
  options: RunOptions<Result>,
  work: (run: Run) => Promise<Result>,
): Promise<Result> {
  const { kind, label, sandbox, identity, avoidPorts = [] } = options;
  checkRoot(options.root);
  const root = resolve(options.root);
  const id = createId(kind, identity);
  const folder = join(root, id);
  const limits = resolveLimits(options.limits);
  const bubblewrap = chooseBubblewrap(sandbox);

  const describe = (attempt: number): OwnedRecord => {
    const marker = createMarker();
    const now = new Date().toISOString();
    const times = { startedAt: now, updatedAt: now };
    const place = { scratch: markedFolderPath(marker), sandboxed: bubblewrap !== undefined, marker };
    return { version: 1, id, phase: 'setup', kind, label, attempt, ...times, ...place, ...thisProcess() };
  };
  const claim = await claimRun(folder, { describe, reuse: identity?.reuse });
  if ('result' in claim) return claim.result;

  const { record } = claim;
  const { marker, scratch } = record;
  const attempt = holdAttempt(folder, record);
  const commands = createCommandGroup({ root, scratch, marker, limits, sandbox, bubblewrap });
  using room = watchRoom(dirname(scratch));
  const { run, close } = openRun({
    folder,
    record,
    attempt,
    commands,
    avoidPorts,
    assertRoom: room.assertRoom,
  });
  let scratchFolder: MarkedFolder | undefined;
  try {
    scratchFolder = createMarkedFolder(scratch);
    mkdirSync(run.workspace);
    mkdirSync(run.home);
    const result = await work(run);
    await close();
    room.assertRoom();
    if (identity) {
      attempt.assertLive();
      writeFileSync(join(folder, RESULT_FILE), `${JSON.stringify(result) ?? 'null'}\n`);
    }
    // Side by side, since both wait for the disk.
    await Promise.all([attempt.move('done'), scratchFolder.remove()]);
    return result;
  } catch (error) {
    await close();
    attempt.fail(String(error));
    await scratchFolder?.remove();
    throw error;
  }
}

function createId(kind: string, identity: { readonly key: string } | undefined): string {
  if (typeof kind !== 'string' || !KIND.test(kind)) {
    throw new Error(`Expected a run's kind to be a word such as "trial", but got ${JSON.stringify(kind)}.`);
  }
  if (identity === undefined) return `${kind}-${createMarker().slice(0, 10)}`;
  if (typeof identity.key !== 'string' || identity.key.trim() === '') {
    throw new Error(`Expected a key that names the run's work, but got ${JSON.stringify(identity.key)}.`);
  }
  return `${kind}-${createHash('sha256').update(identity.key).digest('hex').slice(0, KEY_DIGITS)}`;
}
