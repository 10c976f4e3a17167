import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Browser } from 'playwright-core';
import { NotMeasurableError } from '../not-measurable.ts';
import type { Probe, ProbeResult } from '../probe/probe.ts';
import { excuseNavigation, runProbe } from '../probe/run-probe.ts';
import { findViolations, listContent, type Violation } from './inspect.ts';
import { readMessage, type PageError } from './messages.ts';
import { openTab, type Tab } from './open-tab.ts';
import { resizeFor, takeScreenshot } from './screenshots.ts';
import { watchForHang, type Hang } from './watch-for-hang.ts';

/** What was seen of a page, up to its ending. */
export interface Visit extends Seen {
  readonly ending: Ending;
}

interface Seen {
  readonly errors: PageError[];
  readonly screenshots: Map<string, Buffer>;
  content: readonly string[];
  isShown: boolean;
  hasFailedRequest: boolean;
  /** The exports that could be the page, once its module has loaded. */
  components?: readonly string[];
  violations: readonly Violation[];
  probe?: ProbeResult;
}

type Ending = { readonly kind: 'done' | 'crash' } | Hang;

export interface VisitOptions {
  readonly origin: string;
  readonly timeoutMs: number;
  readonly probe?: Probe;
  /** What the set-up shows around every page. */
  readonly wrapper: readonly string[];
}

const MOST_ERRORS = 50;
const LATE_CONTENT_MS = 2000;
const LEAST_PATIENCE_MS = 120_000;

/** Throws when the browser or the machine fails, and so says nothing about the page. */
export async function visit(browser: Browser, options: VisitOptions): Promise<Visit> {
  await using tab = await openTab(browser, options.origin);
  const seen: Seen = {
    errors: [],
    screenshots: new Map(),
    content: [],
    isShown: false,
    hasFailedRequest: false,
    violations: [],
  };
  const over = new AbortController();
  const { signal } = over;
  const crash = new Promise<Ending>((resolve) => tab.page.once('crash', () => resolve({ kind: 'crash' })));
  // Chromium's own account says less, but the page cannot tamper with it.
  const uncaught: PageError[] = [];
  tab.page.on('pageerror', ({ name, message, stack = '' }) => {
    const error = {
      kind: 'error',
      name: name === 'TypeError' ? name : 'Error',
      message,
      stack,
      origin: null,
      mayBeNetwork: false,
    } as const;
    if (uncaught.length < MOST_ERRORS) uncaught.push(error);
  });
  const patience = Math.max(LEAST_PATIENCE_MS, 6 * options.timeoutMs);
  try {
    const ending = await Promise.race<Ending>([
      crash,
      new Promise((_, reject) =>
        tab.page.once('close', () => reject(new Error('The browser closed the page.'))),
      ),
      examine(tab, options, seen, signal).then(() => ({ kind: 'done' })),
      watchForHang(tab, options.timeoutMs, signal),
      sleep(patience, undefined, { signal }).then(() => {
        throw new NotMeasurableError(
          `The page neither hung nor finished in ${patience / 1000} s. The machine may be too busy.`,
        );
      }),
    ]);
    // Only axe and Playwright run scripts that have no address.
    if (
      ending.kind === 'hang' &&
      seen.isShown &&
      /^\s+at :\d+:\d+$/.test(ending.stack.split('\n').at(-1) ?? '')
    ) {
      throw new NotMeasurableError('The page is too large to examine in the time allowed.');
    }
    return { ...seen, errors: [...(seen.errors.length > 0 ? seen.errors : uncaught)], ending };
  } finally {
    over.abort();
  }
}

async function examine(tab: Tab, options: VisitOptions, seen: Seen, signal: AbortSignal): Promise<void> {
  const { page, session } = tab;
  const { wrapper, probe } = options;
  await load(tab, options.origin, seen);
  if (seen.components && seen.components.length > 1) {
    throw new NotMeasurableError(
      `Expected a default export or one component, but it exports ${seen.components.join(', ')}.`,
    );
  }
  const look = async (): Promise<boolean> => {
    seen.content = await listContent(session);
    return seen.content.length > wrapper.length || seen.content.some((each) => !wrapper.includes(each));
  };
  for (let waited = 0; waited < LATE_CONTENT_MS; waited += 100) {
    if (seen.errors.length > 0 || (await look())) break;
    await sleep(100, undefined, { signal });
  }
  seen.screenshots.set('desktop.png', await takeScreenshot(tab, 'desktop.png'));
  seen.isShown = await look();
  if (seen.isShown) seen.violations = await findViolations(session);
  await resizeFor(tab, 'phone.png');
  seen.screenshots.set('phone.png', await takeScreenshot(tab, 'phone.png'));
  // An error at phone size takes the whole page away, and a probe would then fail for that alone.
  if (seen.isShown && seen.errors.length > 0) seen.isShown = await look();
  if (!seen.isShown) return;
  if (probe) {
    await resizeFor(tab, 'desktop.png');
    seen.probe = await runProbe(page, probe);
  }
  await page
    .evaluate('globalThis.vibegate?.hurry()')
    .catch((error: unknown) => excuseNavigation(page, error));
}

async function load({ page, session }: Tab, origin: string, seen: Seen): Promise<void> {
  const { errors } = seen;
  const settled = new Promise<void>((resolve) => {
    session.on('Runtime.bindingCalled', ({ payload }) => {
      const message = readMessage(payload);
      if (message?.kind === 'settled') resolve();
      if (message?.kind === 'failedRequest') seen.hasFailedRequest = true;
      if (message?.kind === 'exports') seen.components = message.names;
      if (message?.kind !== 'error' || errors.length >= MOST_ERRORS) return;
      // One fault that keeps coming must leave room for the others.
      if (!errors.some((error) => isDeepStrictEqual(error, message))) errors.push(message);
    });
  });
  await page.goto(origin, { waitUntil: 'commit', timeout: 0 });
  await settled;
}
