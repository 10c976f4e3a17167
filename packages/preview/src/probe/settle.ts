import type { Page } from 'playwright-core';

const MAX_ANIMATION_MS = 500;

/** Lets the page draw what an action began, so that the next step does not meet a menu half open. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async (limit) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const brief = document
      .getAnimations()
      .filter(({ effect }) => Number(effect?.getComputedTiming().endTime) <= limit);
    await Promise.race([
      Promise.allSettled(brief.map(({ finished }) => finished)),
      new Promise((resolve) => setTimeout(resolve, limit)),
    ]);
  }, MAX_ANIMATION_MS);
}
