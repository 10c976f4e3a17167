import { evaluateApart } from './inspect.ts';
import { DESKTOP, type Tab } from './open-tab.ts';

const SIZES = { 'desktop.png': DESKTOP, 'phone.png': { width: 390, height: 844 } };
const MOST_HEIGHT = 4000;
const NEXT_FRAME = 'new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))';

type ScreenshotName = keyof typeof SIZES;

export const SCREENSHOT_NAMES: readonly string[] = Object.keys(SIZES);

/** It also ends the page's animations, so axe does not meet text that is half faded in. */
export function takeScreenshot({ page }: Tab, name: ScreenshotName): Promise<Buffer> {
  const clip = { x: 0, y: 0, width: SIZES[name].width, height: MOST_HEIGHT };
  return page.screenshot({ fullPage: true, clip, animations: 'disabled', timeout: 0 });
}

export async function resizeFor({ page, session }: Tab, name: ScreenshotName): Promise<void> {
  await page.setViewportSize(SIZES[name]);
  await evaluateApart(session, NEXT_FRAME);
}
