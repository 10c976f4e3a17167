import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { NotMeasurableError } from '../not-measurable.ts';
import type { Probe, ProbeResult } from '../probe/probe.ts';
import { runProbe } from '../probe/run-probe.ts';
import { evaluateApart, findViolations, hasContent, type Violation } from './inspect.ts';
import { messageSchema, type PageError } from './messages.ts';
import { openTab, type Tab } from './open-tab.ts';
import { takeScreenshots } from './screenshots.ts';
import { watchForHang, type Hang } from './watch-for-hang.ts';

/** What was seen of a page, up to its ending. */
export interface Visit extends Seen {
  readonly ending: Ending;
}

interface Seen {
  readonly errors: PageError[];
  readonly screenshots: Map<string, Buffer>;
  isShown: boolean;
  violations: readonly Violation[];
  probe?: ProbeResult;
}

type Ending = { readonly kind: 'done' | 'crash' } | Hang;

export interface VisitOptions {
  readonly origin: string;
  readonly timeoutMs: number;
  readonly probe?: Probe;
  readonly wantsScreenshots: boolean;
}

const MOST_ERRORS = 50;
const LATE_CONTENT_MS = 2000;
const LEAST_PATIENCE_MS = 120_000;

/** Throws when the browser or the machine fails, and so says nothing about the page. */
export async function visit(browser: Browser, options: VisitOptions): Promise<Visit> {
  await using tab = await openTab(browser, options.origin);
  const seen: Seen = { errors: [], screenshots: new Map(), isShown: false, violations: [] };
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
  await load(tab, options, seen.errors, signal);
  let isShown = await hasContent(session);
  for (let waited = 0; !isShown && seen.errors.length === 0 && waited < LATE_CONTENT_MS; waited += 100) {
    await sleep(100, undefined, { signal });
    isShown = await hasContent(session);
  }
  if (options.wantsScreenshots) await takeScreenshots(tab, seen.screenshots);
  // It may have thrown at phone size.
  seen.isShown = isShown && (await hasContent(session));
  if (!seen.isShown) return;
  seen.violations = await findViolations(session);
  if (!options.probe) return;
  seen.probe = await runProbe(page, options.probe);
  // An error from the last step may still be on its way.
  await evaluateApart(session, 'new Promise((resolve) => setTimeout(resolve, 50))').catch(() => undefined);
}

async function load(
  { page, session }: Tab,
  options: VisitOptions,
  errors: PageError[],
  signal: AbortSignal,
): Promise<void> {
  let hasSettled = false;
  let choices: readonly string[] | undefined;
  session.on('Runtime.bindingCalled', ({ payload }) => {
    const message = readMessage(payload);
    if (message?.kind === 'settled') hasSettled = true;
    if (message?.kind === 'ambiguous') choices = message.names;
    if (message?.kind === 'error' && errors.length < MOST_ERRORS) errors.push(message);
  });
  await page.goto(options.origin, { waitUntil: 'commit', timeout: 0 });
  // A module that throws as it loads never mounts, and so never settles.
  const isOver = (): boolean => hasSettled || errors.some(({ stack, origin }) => !origin && isAtLoad(stack));
  for (let turns = 0; !isOver(); turns += errors.length > 0 ? 1 : 0) {
    if (choices) {
      throw new NotMeasurableError(
        `Expected a default export or one component, but it exports ${choices.join(', ')}.`,
      );
    }
    if (turns > LATE_CONTENT_MS / 20) return;
    await sleep(20, undefined, { signal });
  }
}

function isAtLoad(stack: string): boolean {
  return /\n\s+at http\S+page\.js:\d+:\d+$/.test(stack) && !stack.includes('shared.js');
}

function readMessage(payload: string): ReturnType<typeof messageSchema.parse> | undefined {
  try {
    return messageSchema.parse(JSON.parse(payload));
  } catch {
    return undefined;
  }
}
