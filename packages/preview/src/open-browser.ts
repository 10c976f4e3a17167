import { findBrowser } from './browser/find-browser.ts';
import type { Browser, BrowserSettings } from './rendering.ts';

/** Starts Chromium, or throws and says how to install one. */
export async function openBrowser(settings: BrowserSettings = {}): Promise<Browser> {
  const program = findBrowser(settings.path, process.env);
  // These bring Playwright, esbuild and axe, which other commands should not wait for.
  const [{ keepChromium }, { openSite }] = await Promise.all([
    import('./browser/keep-chromium.ts'),
    import('./open-site.ts'),
  ]);
  const chromium = await keepChromium(program);
  return {
    version: chromium.version,
    openSite: (site) => openSite(chromium, site),
    [Symbol.asyncDispose]: chromium.close,
  };
}
