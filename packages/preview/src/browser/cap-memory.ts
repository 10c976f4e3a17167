import { readFile } from 'node:fs/promises';
import type { Browser } from 'playwright-core';

const LIMIT_KIB = 1.5 * 1024 * 1024;
const INTERVAL_MS = 300;

/** Ends a page's process that grows too large, on Linux. V8's own limit leaves out buffers and the DOM. */
export async function capMemory(browser: Browser): Promise<void> {
  if (process.platform !== 'linux') return;
  const session = await browser.newBrowserCDPSession();
  const check = async (): Promise<void> => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const main = processInfo.find(({ type }) => type === 'browser')?.id;
    for (const { id } of processInfo.filter(({ type }) => type === 'renderer')) {
      const status = await readFile(`/proc/${id}/status`, 'utf8').catch(() => '');
      const field = (name: string): number =>
        Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(status)?.[1]);
      // The group shows that the id is Chromium's here too, and not one from a namespace of its own.
      if (field('RssAnon') > LIMIT_KIB && field('NSpgid') === main) process.kill(id, 'SIGKILL');
    }
  };
  const timer = setInterval(() => void check().catch(() => undefined), INTERVAL_MS).unref();
  browser.on('disconnected', () => clearInterval(timer));
}
