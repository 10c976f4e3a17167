export type Status = 'ok' | 'warning' | 'failed' | 'not-checked';

export interface Check {
  /** What was looked at, such as `build`. With `target`, it is unique. */
  readonly name: string;
  readonly target: string | null;
  readonly status: Status;
  /** What was seen. A problem's says how to mend it, and one that was not checked says why. */
  readonly message: string;
}

export type Result = Pick<Check, 'status' | 'message'>;

export type Log = (line: string) => void;

export function ok(message: string): Result {
  return { status: 'ok', message };
}

export function warning(message: string): Result {
  return { status: 'warning', message };
}

export function failed(message: string): Result {
  return { status: 'failed', message };
}

export function notChecked(message: string): Result {
  return { status: 'not-checked', message };
}

export function named(name: string, result: Result, target: string | null = null): Check {
  return { name, target, ...result };
}

/** The night's own errors mostly say what to do. `advice` is for those that do not. */
export function failedWith(error: unknown, advice?: string): Result {
  const message = error instanceof Error ? error.message : String(error);
  return failed(advice === undefined ? message : `${message}\n${advice}`);
}

/** Whatever goes wrong in one check is its result, and the others still run. */
export async function attempt(look: () => Result | Promise<Result>, advice?: string): Promise<Result> {
  try {
    return await look();
  } catch (error) {
    return failedWith(error, advice);
  }
}
