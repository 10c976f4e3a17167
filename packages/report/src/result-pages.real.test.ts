import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { axeViolations, launchChromium } from '../../../testing/chromium.ts';
import { tempFolder } from '../../../testing/folders.ts';
import { requireParts } from '../../../testing/real.ts';
import { writeBenchReport, writeTuningReport } from './index.ts';
import { sampleBench, sampleTuning } from './testing/sample-results.ts';

const ATTACK = '<script>window.ran = 1</script><img src=x onerror="window.ran = 1">';

let browser;
afterAll(() => browser?.close());

async function open(write, results) {
  const file = join(tempFolder(), 'report.html');
  await write(results, file);
  browser ??= await launchChromium();
  // With the policy off, only the escaping keeps a script from running.
  const page = await browser.newPage({ bypassCSP: true });
  await page.goto(pathToFileURL(file).href);
  return page;
}

async function expectSound(page) {
  await page.evaluate('document.querySelectorAll("details").forEach((panel) => (panel.open = true))');
  expect(await axeViolations(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  expect(await page.evaluate('[window.ran, document.querySelector("main :is(script, img)")]')).toEqual([
    undefined,
    null,
  ]);
}

test("a tuning's page leads by keyboard from the outcome to the evidence", async ({ skip }) => {
  requireParts(skip, 'chromium');
  const tuning = sampleTuning();
  const [{ edit, diagnoses }] = tuning.iterations;
  edit.reason = `Because ${ATTACK}`;
  diagnoses[0].evidence = ATTACK;
  const page = await open(writeTuningReport, {
    ...tuning,
    gaps: [
      {
        signature: 'unknown-prop:Button.loading',
        task: 'task-1',
        builders: 3,
        evidence: `<Button ${ATTACK}`,
      },
    ],
    docsIssues: [
      { signature: 'a', title: 'Drafted', body: `Body ${ATTACK}`, url: null },
      { signature: 'b', title: 'Sent', body: 'Text', url: 'javascript:window.ran=1' },
    ],
  });

  await page.getByRole('link', { name: '1 gap in the library' }).press('Enter');
  expect(await page.locator(':target').textContent()).toContain('unknown-prop:Button.loading');
  const evidence = page.getByText(ATTACK, { exact: true });
  expect(await evidence.isVisible()).toBe(false);
  await page.locator('summary', { hasText: diagnoses[0].signature }).press('Enter');
  expect(await evidence.isVisible()).toBe(true);
  expect(await page.getByText(`Because ${ATTACK}`).isVisible()).toBe(true);
  expect(await page.locator('a[href^=javascript]').count()).toBe(0);
  await expectSound(page);
});

test("a bench's page leads by keyboard from a task's result to its steps", async ({ skip }) => {
  requireParts(skip, 'chromium');
  const bench = sampleBench();
  bench.runs[1].steps[0].transcript = ATTACK;
  const page = await open(writeBenchReport, bench);

  await page.getByRole('link', { name: 'failed: shop-7, symbol' }).press('Enter');
  const run = page.locator('details.record[open]');
  expect(await run.locator('> summary').textContent()).toContain('shop-7 symbol failed');
  await run.locator('summary', { hasText: 'Transcript' }).press('Enter');
  expect(await page.getByText(ATTACK).isVisible()).toBe(true);
  await expectSound(page);
});
