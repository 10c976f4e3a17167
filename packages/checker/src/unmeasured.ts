/** The compiler spun, crashed or ran out of memory on some code, or that code is too deep to be read. */
export class UncheckableError extends Error {}

export interface Unmeasured {
  /** Why, as a clause about the code. */
  readonly unmeasured: string;
}

/** Turns a failure that is one attempt's own into a value, so that it costs no other. Any other failure is thrown. */
export async function orUnmeasured<Result>(work: Promise<Result>): Promise<Result | Unmeasured> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof UncheckableError) return { unmeasured: error.message };
    if (error instanceof RangeError && error.message.includes('call stack')) {
      return { unmeasured: 'it is nested too deeply to be read' };
    }
    const panic = panicOf(error);
    if (panic === undefined) throw error;
    return { unmeasured: `the compiler crashed on it (${panic})` };
  }
}

/** The compiler survives most of its own faults, and answers with the fault and a stack trace. */
export function panicOf(error: unknown): string | undefined {
  return error instanceof Error ? /\bpanic: .*/.exec(error.message)?.[0] : undefined;
}
