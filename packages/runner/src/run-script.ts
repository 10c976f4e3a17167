import { runCommand, type CommandResult, type SandboxSettings } from '@vibegate/runs';
import { createTemporaryFolder } from '@vibegate/runs/internal';
import { describeFailure } from './describe-failure.ts';
import type { RunnerSettings } from './settings.ts';

/** The library's own files or commands failed. On main that stops the night; after a fix it refuses the fix. */
export class ScriptError extends Error {}

export interface Place {
  readonly cwd: string;
  readonly timeoutMs: number;
  readonly sandbox: SandboxSettings;
}

/**
 * A build may need anything on the machine, so it is kept only from Vibegate's own process. Where the sandbox is
 * required it is confined as an agent is, since after a fix it may run what a model wrote.
 */
export function scriptPlace(
  cwd: string,
  { timeoutMs }: Pick<RunnerSettings, 'timeoutMs'>,
  confined: SandboxSettings,
): Place {
  const { mode } = confined;
  return { cwd, timeoutMs, sandbox: mode === 'required' ? confined : { mode, seesMachine: true } };
}

/** Runs one of the library's commands. It may execute what a model wrote, so it gets none of the user's secrets. */
export async function tryScript(command: string, place: Place): Promise<CommandResult> {
  using home = createTemporaryFolder();
  return await runCommand(command, { ...place, home: home.path });
}

/** Gives what the command printed to stdout, and throws a `ScriptError` when it fails. */
export async function runScript(what: string, command: string, place: Place): Promise<string> {
  const result = await tryScript(command, place);
  if (result.outcome === 'completed') return result.stdout;
  const hint = place.sandbox.seesMachine
    ? ''
    : '\nIt ran in the sandbox, where .git is read-only and other folders need sandbox.readable or sandbox.writable.';
  throw new ScriptError(`${what} failed: ${describeFailure(result)}${hint}`);
}
