import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';
import type { Tab } from './open-tab.ts';

export interface Hang {
  readonly kind: 'hang';
  readonly message: string;
  readonly stack: string;
}

const INTERVAL_MS = 200;
const PAUSE_MS = 3000;
// More than a probe's steps could cause by submitting forms.
const MOST_LOADS = 25;
const SPINNING = 'The page kept running and stopped answering.';

/** Resolves once the page spins, fills its heap or keeps reloading. */
export function watchForHang({ page, session }: Tab, limitMs: number, signal: AbortSignal): Promise<Hang> {
  return new Promise((resolve, reject) => {
    const hang = (message: string, stack = ''): void => resolve({ kind: 'hang', message, stack });
    const scripts = new Map<string, string>();
    session.on('Debugger.scriptParsed', ({ scriptId, url }) => scripts.set(scriptId, url));
    // Under a debugger, V8 pauses just before its heap is full.
    session.on('Debugger.paused', ({ reason, callFrames }) => {
      const frames = callFrames.map(
        ({ location: { scriptId, lineNumber, columnNumber = 0 } }) =>
          `    at ${scripts.get(scriptId) ?? ''}:${lineNumber + 1}:${columnNumber + 1}`,
      );
      hang(reason === 'OOM' ? 'The page ran out of memory.' : SPINNING, frames.join('\n'));
    });
    let loads = 0;
    session.on('Fetch.requestPaused', ({ request }) => {
      if (request.url === page.url().replace(/#.*/, '')) loads += 1;
      if (loads > MOST_LOADS) hang('The page keeps loading itself again.');
    });
    waitForSpin(session, limitMs, signal)
      .then(async () => {
        session.send('Debugger.pause').catch(() => undefined);
        await sleep(PAUSE_MS, undefined, { signal });
        return hang(SPINNING);
      })
      .catch(reject);
  });
}

/**
 * Counts processor time without an answer, since time on the clock would make hangs of a busy machine. Chromium
 * interrupts a script to give its metrics, but not to evaluate.
 */
async function waitForSpin(session: CDPSession, limitMs: number, signal: AbortSignal): Promise<void> {
  for (;;) {
    const start = await processorTime(session);
    let hasAnswered = false;
    const answered = (): boolean => (hasAnswered = true);
    session.send('Runtime.evaluate', { expression: '0' }).then(answered, answered);
    for (;;) {
      await sleep(INTERVAL_MS, undefined, { signal });
      if (hasAnswered) break;
      if ((await processorTime(session)) - start >= limitMs) return;
    }
  }
}

async function processorTime(session: CDPSession): Promise<number> {
  // It fails while the page is between documents.
  const { metrics } = await session.send('Performance.getMetrics').catch(() => ({ metrics: [] }));
  return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN);
}
