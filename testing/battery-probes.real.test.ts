import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { loadPrompts } from '../apps/nightly/src/config/load-prompts.ts';
import { runProbe } from '../packages/preview/src/probe/run-probe.ts';
import { BATTERY_PAGES } from './battery-pages.ts';
import { launchChromium } from './chromium.ts';
import { ROOT } from './folders.ts';
import { requireParts } from './real.ts';

const battery = await loadPrompts(join(ROOT, 'packages/runner/prompts/battery.yaml'), '');
const probed = battery.filter(({ probe }) => probe);
const FINDERS = `const $$ = (query) => [...document.querySelectorAll(query)], $ = (query) => $$(query)[0];`;

let browser;
let page;
beforeEach(async ({ skip }) => {
  requireParts(skip, 'chromium');
  browser ??= await launchChromium();
  page ??= await browser.newPage();
});
afterAll(() => browser?.close());

async function failureOn(html, probe) {
  await page.goto(`data:text/html;charset=utf-8,${encodeURIComponent(`<!doctype html>${html}`)}`);
  // These pages answer at once, and a step looks several times however short its wait.
  return (await runProbe(page, probe, { stepTimeoutMs: 1 })).failed;
}

test('ten prompts have a probe, and each has a page here', () => {
  expect(probed.map(({ id }) => id)).toEqual(Object.keys(BATTERY_PAGES));
  expect(probed).toHaveLength(10);
});

describe.each(probed)('the probe of $id', ({ id, prompt, probe }) => {
  const { body, script } = BATTERY_PAGES[id];

  test('passes on a correct page', async () => {
    expect(await failureOn(`${body}<script>${FINDERS}${script}</script>`, probe)).toBeNull();
  });

  test('fails on an empty page', async () => {
    expect(await failureOn('', probe)).not.toBeNull();
  });

  test('fails on the same page without its behaviour', async () => {
    expect(await failureOn(body, probe)).not.toBeNull();
  });

  test('fails when that page also shows every text that the prompt quotes', async () => {
    expect(await failureOn(`${body}<p>${prompt.match(/"[^"]+"/g).join('<p>')}`, probe)).not.toBeNull();
  });
});
