import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, PageRequest, Rendering, Site } from '@vibegate/preview';

type Seen = Partial<Extract<Rendering, { status: 'measured' }>> | 'unmeasured';

export const inBrowser = (signature: string, more = {}) => ({
  file: 'src/page.tsx',
  line: 2,
  code: signature.replace(/:.*/, ''),
  signature,
  message: `The browser saw ${signature}.`,
  evidence: '',
  about: null,
  ...more,
});

/** For the faults that a real browser cannot be made to have, and for tests of what is done with its findings. */
export function scriptedBrowser(
  script: (...asked: Parameters<Site['render']>) => Seen | Promise<Seen> = () => ({}),
) {
  const pages: PageRequest[] = [];
  const state = { isDead: false };
  const browser: Browser = {
    version: 'Scripted 1',
    [Symbol.asyncDispose]: async () => {},
    async openSite() {
      if (state.isDead) throw new Error('It closed.');
      return site;
    },
  };
  const site: Site = {
    fingerprint: 'site',
    [Symbol.asyncDispose]: async () => {},
    async render(page, run) {
      pages.push(page);
      const seen = await script(page, run);
      if (state.isDead) return { status: 'unmeasured', reason: 'It closed.' };
      if (seen === 'unmeasured') return { status: 'unmeasured', reason: 'It needs Sass.' };
      writeFileSync(join(run.screenshotFolder(), 'desktop.png'), 'picture');
      return {
        status: 'measured',
        findings: [],
        isShown: true,
        passedSteps: [],
        screenshots: ['desktop.png'],
        ...seen,
      };
    },
  };
  return { pages, state, preview: { browser: async () => browser } };
}
