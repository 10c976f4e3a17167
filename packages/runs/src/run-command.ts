import { resolve } from 'node:path';
import { isWithin } from './is-within.ts';
import { resolveLimits, type RunLimits } from './limits.ts';
import type { CommandResult } from './processes/command-result.ts';
import { createDiskMeter } from './processes/disk-meter.ts';
import { createMarker } from './processes/process-tree.ts';
import { startCommand, type Command, type ProcessOptions } from './processes/start-command.ts';
import type { SandboxSettings } from './sandbox-settings.ts';
import { chooseBubblewrap } from './sandbox/probe.ts';
import { watchRoom } from './watch-room.ts';

export interface CommandOptions extends ProcessOptions {
  readonly cwd: string;
  /** Stands in for the user's home folder, with their settings and credentials. */
  readonly home: string;
  readonly sandbox?: SandboxSettings;
  /** `cwd` and `home` may be large, so they are measured only if `diskBytes` is given. */
  readonly limits?: RunLimits;
}

/** Runs a shell command line, or a program with its arguments. No process that it starts outlives it. */
export async function runCommand(command: Command, options: CommandOptions): Promise<CommandResult> {
  const { cwd, home, sandbox: settings, limits } = options;
  const { outputBytes, diskBytes } = resolveLimits(limits);
  const bubblewrap = chooseBubblewrap(settings);
  const [outer = '', inner = ''] = [resolve(cwd), resolve(home)].toSorted();
  const ownFolders = isWithin(inner, outer) ? [outer] : [outer, inner];
  const disk = createDiskMeter(diskBytes);
  if (limits?.diskBytes !== undefined) for (const folder of ownFolders) disk.watch(folder);

  const confinement = bubblewrap && settings && { bubblewrap, settings, ownFolders: [outer, inner] };
  using room = watchRoom(cwd);
  const result = await startCommand(command, options, {
    cwd,
    home,
    marker: createMarker(),
    outputBytes,
    disk,
    confinement,
  }).result;
  // Or a build that had no room would be held against the change that it was building.
  if (result.outcome !== 'completed') room.assertRoom(result.output);
  return result;
}

export function quoteForShell(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
