import { mkdirSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { CommandGroup, ExecOptions } from './command-group.ts';
import { isWithin } from './is-within.ts';
import type { Attempt } from './lifecycle/attempt.ts';
import type { RunRecord } from './lifecycle/run-record.ts';
import type { CommandResult } from './processes/command-result.ts';
import { reservePort, type ReservedPort } from './services/reserve-port.ts';
import { startService, type Service } from './services/start-service.ts';

/** None of its functions works after the run has ended. */
export interface Run {
  readonly id: string;
  /** Kept after the run, for its record, events and transcript. */
  readonly folder: string;
  /** Holds the workspace and the home folder, and is removed with them. Its name says nothing about the run. */
  readonly scratch: string;
  readonly workspace: string;
  readonly home: string;
  /** The phase only moves forward. Entering the current one does nothing. */
  readonly enter: (phase: 'agent' | 'grading') => Promise<void>;
  /** Puts how its agent ended in the run's record, when the phase next moves. */
  readonly noteAgent?: (ending: Pick<CommandResult, 'outcome' | 'reason'>) => void;
  /** Throws if the workspace's disk has been full during the run. `printed` is what a program said meanwhile. */
  readonly assertRoom?: (printed?: string) => void;
  /** Whether the system confines what `exec` starts. All of `scratch` is writable there, at the same path. */
  readonly isSandboxed: boolean;
  /** Runs a shell command line, or a program with its arguments, in the workspace and within the run's limits. */
  readonly exec: (command: string | readonly string[], options: ExecOptions) => Promise<CommandResult>;
  /** A free port on loopback, which no other run gets until this one ends. */
  readonly reservePort: () => Promise<number>;
  /** Starts a command as `exec` does, with PORT set, and resolves once it is what listens there. It ends with the run. */
  readonly startService: (command: string | readonly string[], options?: ServiceOptions) => Promise<Service>;
  /** Makes a folder that is kept after the run. Commands started from now on can write to it. */
  readonly screenshotFolder: () => string;
  /** The path for a report that is kept after the run. Its folder is made, and the file is not. */
  readonly reportFile: (name: string) => string;
}

export interface ServiceOptions extends Partial<ExecOptions> {
  /** One from `reservePort`, for a command that needs it as an argument. By default a new one. */
  readonly port?: number;
  /** How long it may take to listen: a minute by default. `timeoutMs`, if given, limits its whole life. */
  readonly readyTimeoutMs?: number;
}

interface RunParts {
  readonly folder: string;
  readonly record: RunRecord;
  readonly attempt: Attempt;
  readonly commands: CommandGroup;
  readonly avoidPorts: readonly number[];
  readonly assertRoom: Run['assertRoom'];
}

/** What the work is handed. `close` ends its processes and gives back its ports. */
export function openRun(parts: RunParts): { run: Run; close: () => Promise<void> } {
  const { folder, record, attempt, commands, avoidPorts, assertRoom } = parts;
  const { id, scratch } = record;
  const ports: ReservedPort[] = [];
  let isClosed = false;
  const assertOpen = (): void => {
    if (isClosed) throw new Error(`The run ${id} has ended. Begin a new one with withRun.`);
    attempt.assertLive();
  };

  const run: Run = {
    id,
    folder,
    scratch,
    workspace: join(scratch, 'workspace'),
    home: join(scratch, 'home'),
    isSandboxed: record.sandboxed ?? false,
    async enter(phase) {
      if (phase !== 'agent' && phase !== 'grading') {
        throw new Error(`Expected the phase agent or grading, but got ${JSON.stringify(phase)}.`);
      }
      if (isClosed) assertOpen();
      await attempt.move(phase);
    },
    noteAgent: ({ outcome, reason }) => attempt.noteAgent({ outcome, reason }),
    assertRoom,
    async exec(command, options) {
      assertOpen();
      return commands.start(command, options).result;
    },
    async reservePort() {
      assertOpen();
      const reserved = await reservePort(avoidPorts);
      if (isClosed) reserved.release();
      else ports.push(reserved);
      assertOpen();
      return reserved.port;
    },
    async startService(
      command,
      { port: given, readyTimeoutMs = 60_000, timeoutMs = Infinity, ...options } = {},
    ) {
      const port = given ?? (await run.reservePort());
      assertOpen();
      if (!ports.some((reserved) => reserved.port === port)) {
        throw new Error(`Expected a port from this run's reservePort, but got ${port}.`);
      }
      const env = { ...options.env, PORT: String(port) };
      return startService(port, readyTimeoutMs, () =>
        commands.start(command, { ...options, timeoutMs, env }),
      );
    },
    screenshotFolder() {
      assertOpen();
      const screenshots = join(folder, 'screenshots');
      mkdirSync(screenshots, { recursive: true });
      commands.share(screenshots);
      return screenshots;
    },
    reportFile(name) {
      assertOpen();
      const file = placeReport(join(folder, 'reports'), name);
      mkdirSync(dirname(file), { recursive: true });
      return file;
    },
  };

  return {
    run,
    async close() {
      isClosed = true;
      await commands.endAll();
      for (const { release } of ports.splice(0)) release();
    },
  };
}

function placeReport(reports: string, name: string): string {
  const isName = typeof name === 'string' && name.trim() !== '' && !isAbsolute(name) && !/\0|\/$/.test(name);
  const file = isName ? join(reports, name) : reports;
  if (file !== reports && isWithin(file, reports)) return file;
  throw new Error(
    `Expected a report's name within the run, such as "a11y.json", but got ${JSON.stringify(name)}.`,
  );
}
