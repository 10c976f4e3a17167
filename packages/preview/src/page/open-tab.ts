import type { Browser, CDPSession, Page } from 'playwright-core';

export interface Tab extends AsyncDisposable {
  readonly page: Page;
  readonly session: CDPSession;
}

export const DESKTOP = { width: 1280, height: 800 };

/** A fresh context whose every request, to loopback too, goes to the page's own server. */
export async function openTab(browser: Browser, origin: string): Promise<Tab> {
  const context = await browser.newContext({
    proxy: { server: origin, bypass: '<-loopback>' },
    viewport: DESKTOP,
    locale: 'en-US',
    timezoneId: 'UTC',
    reducedMotion: 'reduce',
    colorScheme: 'light',
    serviceWorkers: 'block',
    acceptDownloads: false,
  });
  const close = (): Promise<void> => context.close().catch(() => undefined);
  try {
    const page = await context.newPage();
    // As a person would who meant the click that asked.
    page.on('dialog', (dialog) => void dialog.accept().catch(() => undefined));
    const session = await context.newCDPSession(page);
    // A link to elsewhere leaves the page as it is, and not on Chromium's error page.
    session.on('Fetch.requestPaused', ({ requestId, request }) => {
      const isHome = request.url.replace(/[?#].*/, '') === `${origin}/`;
      const answer = isHome
        ? session.send('Fetch.continueRequest', { requestId })
        : session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
      answer.catch(() => undefined);
    });
    await Promise.all([
      session.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] }),
      session.send('Runtime.enable'),
      session.send('Runtime.addBinding', { name: 'vibegateSend' }),
      session.send('Performance.enable'),
      session.send('Debugger.enable'),
      session.send('Debugger.setBreakpointsActive', { active: false }),
    ]);
    return { page, session, [Symbol.asyncDispose]: close };
  } catch (error) {
    await close();
    throw error;
  }
}
