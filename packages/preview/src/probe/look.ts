import type { ElementHandle, JSHandle, Page } from 'playwright-core';
import { GAP } from './find-text.ts';
import { readControls, type Control } from './read-controls.ts';
import { readText, type PageText } from './read-text.ts';

/** The page at one moment. */
export interface View extends Omit<PageText, 'elements'> {
  readonly controls: readonly Control[];
}

export interface Look extends View {
  element(box: number): Promise<ElementHandle<Element>>;
}

export async function look(page: Page): Promise<Look> {
  // tsx wraps each named function in a call to `__name`, which the page does not have.
  const reading: JSHandle<PageText & View> = await page.evaluateHandle(`(() => {
    const __name = (named) => named;
    const text = (${readText})(${JSON.stringify(GAP)});
    return { ...text, controls: (${readControls})(text) };
  })()`);
  // As one string it crosses far faster than as thousands of objects.
  const view: View = JSON.parse(
    await reading.evaluate(({ text, boxes, controls }) => JSON.stringify({ text, boxes, controls })),
  );
  return {
    ...view,
    element: (box) => reading.evaluateHandle(({ elements }, index) => elements[index] as Element, box),
  };
}
