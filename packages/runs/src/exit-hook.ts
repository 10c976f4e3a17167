import { onExit } from 'signal-exit';

// Nothing may still be writing when a run's end is recorded and its folders go.
const STAGES = ['processes', 'records', 'folders'] as const;

interface Cleanup {
  readonly stage: (typeof STAGES)[number];
  readonly clean: (signal: NodeJS.Signals | null) => void;
}

const cleanups = new Set<Cleanup>();
let removeHook: (() => void) | undefined;

/** Cleans up when this process ends, even by Ctrl-C, unless the function it returns is called first. */
export function atExit(stage: Cleanup['stage'], clean: Cleanup['clean']): () => void {
  const cleanup = { stage, clean };
  cleanups.add(cleanup);
  removeHook ??= onExit((_status, signal) => cleanAll(signal), { alwaysLast: true });
  return () => {
    cleanups.delete(cleanup);
    if (cleanups.size > 0) return;
    removeHook?.();
    removeHook = undefined;
  };
}

function cleanAll(signal: NodeJS.Signals | null): void {
  const ordered = STAGES.flatMap((stage) => [...cleanups].filter((cleanup) => cleanup.stage === stage));
  for (const { clean } of ordered) {
    try {
      clean(signal);
    } catch (error) {
      console.error(`Vibegate could not clean up as it ended: ${String(error)}`);
    }
  }
}
