import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';

const INTERVAL_MS = 200;

/**
 * Resolves, with the stack, once the page has used `limitMs` of processor time without answering. Time on the clock
 * would make hangs of a busy machine. Chromium interrupts a script to give its metrics, but not to evaluate.
 */
export async function watchForHang(
  session: CDPSession,
  limitMs: number,
  signal: AbortSignal,
): Promise<string> {
  const scripts = new Map<string, string>();
  session.on('Debugger.scriptParsed', ({ scriptId, url }) => scripts.set(scriptId, url));
  for (;;) {
    const start = await processorTime(session);
    let hasAnswered = false;
    const answered = (): boolean => (hasAnswered = true);
    session.send('Runtime.evaluate', { expression: '0' }).then(answered, answered);
    for (;;) {
      await sleep(INTERVAL_MS, undefined, { signal });
      if (hasAnswered) break;
      if ((await processorTime(session)) - start >= limitMs) return pause(session, scripts);
    }
  }
}

async function processorTime(session: CDPSession): Promise<number> {
  // It fails while the page is between documents.
  const { metrics } = await session.send('Performance.getMetrics').catch(() => ({ metrics: [] }));
  return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN);
}

async function pause(session: CDPSession, scripts: ReadonlyMap<string, string>): Promise<string> {
  const stack = new Promise<string>((resolve) => {
    session.once('Debugger.paused', ({ callFrames }) => {
      const lines = callFrames.map(
        ({ location: { scriptId, lineNumber, columnNumber = 0 } }) =>
          `    at ${scripts.get(scriptId) ?? ''}:${lineNumber + 1}:${columnNumber + 1}`,
      );
      resolve(lines.join('\n'));
    });
  });
  session.send('Debugger.pause').catch(() => undefined);
  return Promise.race([stack, sleep(3000, '', { ref: false })]);
}
