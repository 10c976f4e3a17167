import type { PageRequest, Rendering, Site } from '@vibegate/preview';
import type { Run } from '@vibegate/runs';

// An agent was paid for the page, and another look costs nothing.
const TRIES = 3;

/** Never throws. Only a page that could not be measured is opened again, so no finding is ever tried away. */
export async function renderPage(site: Site, page: PageRequest, run: Run): Promise<Rendering> {
  for (let tries = 1; ; tries++) {
    const rendering = await site
      .render(page, run)
      .catch((error: Error): Rendering => ({ status: 'unmeasured', reason: error.message }));
    if (rendering.status === 'measured' || tries === TRIES) return rendering;
  }
}
