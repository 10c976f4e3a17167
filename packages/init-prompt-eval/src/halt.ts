/** Ends the tuning early, with what it has so far. Running it again goes on from there. */
export class Halt extends Error {
  readonly ending: 'capped' | 'outage';

  constructor(ending: Halt['ending'], reason: string) {
    super(reason);
    this.ending = ending;
  }
}

export async function catchHalt(work: () => Promise<unknown>): Promise<Halt | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof Halt) return error;
    throw error;
  }
}

/** Waits for all the work before it throws, so that no agent that is paid for is cut off. A fault outranks a halt. */
export async function settleAll<Value>(work: readonly Promise<Value>[]): Promise<Value[]> {
  const errors = (await Promise.allSettled(work)).flatMap((each) =>
    each.status === 'rejected' ? [each.reason] : [],
  );
  if (errors.length > 0) throw errors.find((error) => !(error instanceof Halt)) ?? errors[0];
  return Promise.all(work);
}
