import type { ChildProcess } from 'node:child_process';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Exit } from '../processes/command-result.ts';
import { readProcessFile } from '../processes/process-status.ts';
import type { SandboxSettings } from '../sandbox-settings.ts';
import type { Link } from './trace-path.ts';

export interface Confinement {
  /** The program, and the flags that it needs on this machine. */
  readonly bubblewrap: readonly string[];
  readonly settings: SandboxSettings;
  /** Where the command works. Writable. */
  readonly ownFolders: readonly string[];
  /** Where other runs keep their files. Hidden, should they lie inside something that is shown. */
  readonly othersFolders?: readonly string[];
  /** A path that leads through a link which is not trusted is not shown. */
  readonly isTrusted?: (link: Link) => boolean;
}

interface FollowedSandbox {
  /** Resolves when the system has ended what the command left running. */
  readonly emptied: () => Promise<void>;
  /** Turns bubblewrap's exit into the command's. */
  readonly translate: (exit: Exit, output: string) => Exit;
}

/** Bubblewrap reports here, out of the command's reach. It gives an exit code only for a command that started. */
export const STATUS_FD = 3;

const MOST_WAITS = 1000;
const SIGNAL_BASE = 128;
// These stop a process or are ignored, so a status that seems to name one is the command's own.
const HARMLESS_SIGNALS = /^SIG(CHLD|CONT|STOP|TSTP|TTIN|TTOU|URG|WINCH)$/;
const START_ERRORS: Readonly<Record<string, string>> = {
  'No such file or directory': 'ENOENT',
  'Permission denied': 'EACCES',
  'Not a directory': 'ENOTDIR',
};

export function followSandbox(child: ChildProcess): FollowedSandbox {
  let report = '';
  child.stdio?.[STATUS_FD]?.on('data', (chunk: Buffer) => (report += chunk.toString()));
  return {
    async emptied() {
      const init = Number(/"child-pid": (\d+)/.exec(report)?.[1]);
      for (let waits = 0; waits < MOST_WAITS && readProcessFile(init, `task/${init}/children`); waits++) {
        await sleep(1);
      }
    },
    translate(exit, output) {
      if (!('status' in exit)) return exit;
      if (report.includes('"exit-code"')) return asSignal(exit.status) ?? exit;
      const cause = /^bwrap: execvp .*: (.*)$/s.exec(output)?.[1];
      if (cause !== undefined) return { startError: START_ERRORS[cause] ?? cause };
      return { sandboxError: output.trim() || `bwrap exited with status ${exit.status}` };
    },
  };
}

/** Bubblewrap reports a death by signal as a shell does. */
function asSignal(status: number): Exit | undefined {
  const signal = Object.entries(constants.signals).find(([, number]) => number === status - SIGNAL_BASE)?.[0];
  return signal === undefined || HARMLESS_SIGNALS.test(signal) ? undefined : { signal };
}
