export interface RetryOptions {
  readonly retryDelaysMs?: readonly number[];
  readonly log?: (line: string) => void;
}

const DEFAULT_DELAYS_MS = [15_000, 60_000, 180_000];

/** The default pauses vary by a fifth either way, so that trials which were refused together do not return together. */
export function retryDelays(chosen: readonly number[] | undefined): readonly number[] {
  return chosen ?? DEFAULT_DELAYS_MS.map((delay) => Math.round(delay * (0.8 + 0.4 * Math.random())));
}

export function describeRetry(problem: string, retry: number, retries: number, delayMs: number): string {
  return `${problem}; retry ${retry} of ${retries} in ${Math.round(delayMs / 1000)} s`;
}

export function describeGivingUp(problem: string, retries: number): string {
  return retries === 0 ? problem : `${problem}, also after ${retries} ${retries === 1 ? 'retry' : 'retries'}`;
}
