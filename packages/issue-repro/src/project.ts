import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { checkOutCommit } from '@vibegate/github-io/internal';
import { withRun, type Run, type Service } from '@vibegate/runs';
import { quoteForShell } from '@vibegate/runs/internal';
import type { Context, Source } from './settings.ts';

/** The project's own set-up or service failed. At the stated commit that is an error, and after a fix it refuses the fix. */
export class ProjectError extends Error {}

// A run that is in set-up for ten minutes is taken to be stuck, and reaped.
const LONGEST_SETUP_MS = 8 * 60_000;

// One report takes dozens of runs, which a list must tell apart.
const PURPOSES = {
  'repro-analysis': 'reading the report',
  repro: 'reproducing it',
  'repro-script': 'running a script again',
  'repro-client': 'calling the service',
  'repro-control': 'running a script without the project',
  'repro-fix': 'writing a fix',
  'repro-tests': "running the project's tests",
} as const;

export function withProjectRun<Result>(
  { settings, label }: Context,
  kind: keyof typeof PURPOSES,
  work: (run: Run) => Promise<Result>,
): Promise<Result> {
  const { runsFolder: root, sandbox, limits, avoidPorts } = settings;
  return withRun({ root, kind, label: `${label}: ${PURPOSES[kind]}`, sandbox, limits, avoidPorts }, work);
}

/** Makes the run's workspace a fresh clone with no remote, and runs the set-up there. */
export async function setUpProject(
  { settings }: Context,
  run: Run,
  { repository, commit }: Source,
): Promise<void> {
  const { folder } = await checkOutCommit(repository, commit, join(run.scratch, 'clone'));
  await rename(folder, run.workspace);
  if (settings.setup === undefined) return;
  const timeoutMs = Math.min(settings.timeoutMs, LONGEST_SETUP_MS);
  const { outcome, reason, output } = await run.exec(endingWithUs(run, settings.setup), { timeoutMs });
  if (outcome === 'completed') return;
  const printed = output === '' ? '' : ` It printed:\n${output.slice(-2000)}`;
  throw new ProjectError(`The set-up (repro.setup) failed at ${commit.slice(0, 12)}: ${reason}.${printed}`);
}

/** Undefined for a project that has no service. */
export async function startProject({ settings }: Context, run: Run): Promise<Service | undefined> {
  const { start, readyTimeoutMs } = settings;
  if (start === undefined) return undefined;
  return run.startService(endingWithUs(run, start), { readyTimeoutMs }).catch((error: Error) => {
    throw new ProjectError(`The start command (repro.start) failed. ${error.message}`, { cause: error });
  });
}

/** The system ends a sandbox when this process is killed outright. Without one, a watcher must end the command's group. */
export function endingWithUs({ isSandboxed }: Run, command: string): string {
  if (isSandboxed) return command;
  const watcher = `while kill -0 ${process.pid}; do sleep 1; done; kill -9 0`;
  return `( (${watcher}) >/dev/null 2>&1 & ); exec /bin/sh -c ${quoteForShell(command)}`;
}
