import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, PageRequest, Rendering } from '@vibegate/preview';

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
export function scriptedBrowser(script: (page: PageRequest) => Seen = () => ({}), fingerprint = 'site') {
  const pages: PageRequest[] = [];
  const browser: Browser = {
    version: 'Scripted 1',
    [Symbol.asyncDispose]: async () => {},
    openSite: async () => ({
      fingerprint,
      [Symbol.asyncDispose]: async () => {},
      async render(page, run) {
        pages.push(page);
        const seen = script(page);
        if (seen === 'unmeasured') return { status: 'unmeasured', reason: 'it closed' };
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
    }),
  };
  return { pages, preview: { browser: async () => browser } };
}
