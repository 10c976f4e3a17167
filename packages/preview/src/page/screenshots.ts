import { evaluateApart } from './inspect.ts';
import { DESKTOP, type Tab } from './open-tab.ts';

const SIZES = { 'desktop.png': DESKTOP, 'phone.png': { width: 390, height: 844 } };
const MOST_HEIGHT = 4000;
const NEXT_FRAME = 'new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))';

export const SCREENSHOT_NAMES: readonly string[] = Object.keys(SIZES);

/** Fills `taken` as it goes, since a page may hang between the two. It leaves the page at desktop size. */
export async function takeScreenshots({ page, session }: Tab, taken: Map<string, Buffer>): Promise<void> {
  for (const [name, size] of Object.entries(SIZES)) {
    await page.setViewportSize(size);
    await evaluateApart(session, NEXT_FRAME);
    const clip = { x: 0, y: 0, width: size.width, height: MOST_HEIGHT };
    taken.set(name, await page.screenshot({ fullPage: true, clip, animations: 'disabled', timeout: 0 }));
  }
  await page.setViewportSize(DESKTOP);
  await evaluateApart(session, NEXT_FRAME);
}
