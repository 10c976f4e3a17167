import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Browser } from 'playwright-core';
import { launch, type Launched } from './launch.ts';

export interface Chromium {
  readonly version: string;
  /** Waits for a turn, and starts the browser again if it has died. */
  readonly use: <Result>(work: (browser: Browser) => Promise<Result>) => Promise<Result>;
  readonly close: () => Promise<void>;
}

const MOST_PAGES = 4;

export async function keepChromium(program: string): Promise<Chromium> {
  let current = await launch(program);
  let isClosed = false;
  const turns = pLimit(Math.min(MOST_PAGES, Math.ceil(availableParallelism() / 2)));
  const oneAtATime = pLimit(1);

  const alive = async (): Promise<Launched> => {
    if (isClosed) throw new Error('The browser has been closed.');
    if (current.browser.isConnected()) return current;
    await current.close();
    current = await launch(program);
    return current;
  };
  return {
    version: `Chromium ${current.browser.version()}`,
    use: (work) => turns(async () => whileConnected((await oneAtATime(alive)).browser, work)),
    close() {
      isClosed = true;
      return oneAtATime(() => current.close());
    },
  };
}

/** Some of Playwright's calls never end if the browser dies under them, and would keep their turn for good. */
function whileConnected<Result>(
  browser: Browser,
  work: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const lose = (): void => reject(new Error('The browser ended.'));
    browser.once('disconnected', lose);
    work(browser)
      .finally(() => browser.off('disconnected', lose))
      .then(resolve, reject);
  });
}
