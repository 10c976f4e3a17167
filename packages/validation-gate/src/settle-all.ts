/** `Promise.all`, except that no trial is still running when a failure reaches the caller, who will clean up. */
export async function settleAll<Result>(pending: readonly Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(pending);
  return Promise.all(pending);
}
