/** Adds up where a run's time goes, apart from the agent's. */
export interface Stopwatch {
  readonly time: <Result>(part: 'compilerMs' | 'testMs', work: () => Promise<Result>) => Promise<Result>;
  readonly read: () => { compilerMs: number; testMs: number };
}

export function createStopwatch(): Stopwatch {
  const totals = { compilerMs: 0, testMs: 0 };
  return {
    async time(part, work) {
      const started = performance.now();
      try {
        return await work();
      } finally {
        totals[part] += performance.now() - started;
      }
    },
    read: () => ({ compilerMs: Math.round(totals.compilerMs), testMs: Math.round(totals.testMs) }),
  };
}
