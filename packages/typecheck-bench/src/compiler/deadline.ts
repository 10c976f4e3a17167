const DEADLINE_MINUTES = 5;

/** A request to a compiler that has died or spins may never be answered. */
export async function withDeadline<Result>(request: Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<never>((_resolve, reject) => {
    const message = `The compiler gave no answer in ${DEADLINE_MINUTES} minutes, so nothing was checked.`;
    timer = setTimeout(() => reject(new Error(message)), DEADLINE_MINUTES * 60_000);
  });
  return Promise.race([request, expiry]).finally(() => clearTimeout(timer));
}
