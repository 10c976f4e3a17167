export type Outcome = 'completed' | 'errored' | 'limited';

export interface CommandResult {
  readonly outcome: Outcome;
  /** Null when the command completed. */
  readonly reason: string | null;
  readonly stdout: string;
  /** Standard output and error, interleaved. */
  readonly output: string;
}

export type Ending = Pick<CommandResult, 'outcome' | 'reason'>;

export type Exit =
  | { readonly status: number }
  | { readonly signal: string }
  | { readonly startError: string }
  | { readonly sandboxError: string };

const SHELL_STATUSES: Readonly<Record<number, string>> = {
  126: ' (a program is not executable)',
  127: ' (a program was not found)',
};

export function describeExit(exit: Exit): Ending {
  if ('signal' in exit) return errored(`it was ended by ${exit.signal}`);
  if ('startError' in exit) return errored(`it could not start (${exit.startError})`);
  if ('sandboxError' in exit) return errored(`its sandbox could not be set up (${exit.sandboxError})`);
  if (exit.status === 0) return { outcome: 'completed', reason: null };
  return errored(`it exited with status ${exit.status}${SHELL_STATUSES[exit.status] ?? ''}`);
}

export function errored(reason: string): Ending {
  return { outcome: 'errored', reason };
}
