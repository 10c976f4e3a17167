import pLimit from 'p-limit';

export type Pool = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Limits how much runs at once. After one piece of work throws, no more is started, since each costs money. */
export function createPool(concurrency: number): Pool {
  const limit = pLimit(concurrency);
  let failure: { error: unknown } | undefined;
  return (work) =>
    limit(async () => {
      if (failure) throw failure.error;
      try {
        return await work();
      } catch (error) {
        failure ??= { error };
        throw error;
      }
    });
}

/** Work that has begun is paid for, so it ends before an error is passed on. */
export async function settleAll<Result>(work: readonly Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
