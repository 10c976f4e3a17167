import type { CompilerProcess } from './compiler-process.ts';
import type { Usage } from './process-usage.ts';

interface Terms {
  readonly allowance: Usage;
  /** The work cannot be split, so its failure would be final. It gets a second try unless its own time ran out. */
  readonly isAlone: boolean;
}

export interface Restarting<Running> {
  run<Result>(work: (running: Running) => Promise<Result>, terms: Terms): Promise<Result>;
  close(): Promise<void>;
}

/** Gives each piece of work a live compiler, and starts another where the last has ended. */
export function restartWhenEnded<Running extends { readonly process: CompilerProcess }>(
  first: Running,
  start: () => Promise<Running>,
): Restarting<Running> {
  let latest: Promise<Running> = Promise.resolve(first);
  let lastRetry: Promise<unknown> = Promise.resolve();
  let isClosed = false;
  const replace = async ({ process }: Running): Promise<Running> => {
    if (isClosed) throw new Error('The checker is closed.');
    await process[Symbol.asyncDispose]();
    return start();
  };
  const live = (): Promise<Running> => {
    const previous = latest;
    const next = previous.then((running) => (running.process.ending ? replace(running) : running));
    // A start that failed is tried again for the next piece of work.
    latest = next.catch(() => previous);
    return next;
  };

  const run: Restarting<Running>['run'] = async (work, { allowance, isAlone }) => {
    const running = await live();
    try {
      return await running.process.guard(() => work(running), allowance);
    } catch (error) {
      const { ending } = running.process;
      if (!isAlone || !ending || ending.overrun === allowance) throw error;
      // In turn, or the one at fault would take the others with it again.
      const retry = lastRetry.then(() => run(work, { allowance, isAlone: false }));
      lastRetry = retry.catch(() => undefined);
      return retry;
    }
  };
  return {
    run,
    async close() {
      isClosed = true;
      await (await latest).process[Symbol.asyncDispose]();
    },
  };
}
