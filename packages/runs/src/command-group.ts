import { dirname, join } from 'node:path';
import { isWithin } from './is-within.ts';
import type { RunLimits } from './limits.ts';
import { createDiskMeter } from './processes/disk-meter.ts';
import {
  startCommand,
  type Command,
  type ProcessOptions,
  type StartedCommand,
} from './processes/start-command.ts';
import { checkSandboxSettings, type SandboxSettings } from './sandbox-settings.ts';
import type { Confinement } from './sandbox/bubblewrap.ts';
import { tracePath } from './sandbox/trace-path.ts';

export interface ExecOptions extends ProcessOptions {
  /** More paths that the sandbox shows read-only, such as the program's own package. */
  readonly readable?: readonly string[];
}

interface RunPlace {
  readonly root: string;
  readonly scratch: string;
  readonly marker: string;
  readonly limits: Required<RunLimits>;
  readonly sandbox: SandboxSettings | undefined;
  readonly bubblewrap: readonly string[] | undefined;
}

/** The commands of one run, which share its limit on disk and end with it. */
export interface CommandGroup {
  readonly start: (command: Command, options: ExecOptions) => StartedCommand;
  /** Lets later commands write to one more folder. */
  readonly share: (folder: string) => void;
  readonly endAll: () => Promise<void>;
}

export function createCommandGroup({
  root,
  scratch,
  marker,
  limits,
  sandbox,
  bubblewrap,
}: RunPlace): CommandGroup {
  const ownFolders = [scratch];
  const disk = createDiskMeter(limits.diskBytes);
  const running = new Set<StartedCommand>();
  const linksFromSetup = new Map<string, string>();
  let count = 0;

  // Once a command has run, a new link where it could write may be its attempt to have something else shown.
  const isTrusted: Confinement['isTrusted'] = ({ path, target }) => {
    if (count === 0) linksFromSetup.set(path, target);
    if (linksFromSetup.get(path) === target) return true;
    return ![...ownFolders, ...(sandbox?.writable ?? [])].some((folder) =>
      isWithin(path, tracePath(folder).real),
    );
  };

  return {
    start(command, options) {
      const { readable = [] } = options;
      checkSandboxSettings({ mode: 'auto', readable });
      if (count === 0) disk.watch(scratch);
      const started = startCommand(command, options, {
        cwd: join(scratch, 'workspace'),
        home: join(scratch, 'home'),
        // Closed by a letter, so that the first command's marker does not match the tenth's.
        marker: `${marker}-${count}x`,
        outputBytes: limits.outputBytes,
        disk,
        confinement: bubblewrap &&
          sandbox && {
            bubblewrap,
            settings: { ...sandbox, readable: [...(sandbox.readable ?? []), ...readable] },
            ownFolders,
            othersFolders: [root, dirname(scratch)],
            isTrusted,
          },
      });
      count++;
      running.add(started);
      const forget = (): void => void running.delete(started);
      started.result.then(forget, forget);
      return started;
    },
    share(folder) {
      if (ownFolders.includes(folder)) return;
      ownFolders.push(folder);
      disk.watch(folder);
    },
    async endAll() {
      for (const { stop } of running) stop('its run ended');
      await Promise.allSettled([...running].map(({ result }) => result));
    },
  };
}
