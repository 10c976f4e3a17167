import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { axeViolations, launchChromium } from '../../../../testing/chromium.ts';
import { tempFolder } from '../../../../testing/folders.ts';
import { requireParts } from '../../../../testing/real.ts';
import { busyRecord, PNG, sampleRecord, sampleTrial } from './testing/sample-night.ts';
import { writeNightReport } from './write-night-report.ts';

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };

let browser: Browser | undefined;
beforeEach(async ({ skip }) => {
  requireParts(skip, 'chromium');
  browser ??= await launchChromium();
});
afterAll(() => browser?.close());

function withScreenshots(options = {}, phone = PNG) {
  const folder = tempFolder();
  const screenshots = { desktop: join(folder, 'desktop.png'), phone: join(folder, 'phone.png') };
  writeFileSync(screenshots.desktop, PNG);
  writeFileSync(screenshots.phone, phone);
  return busyRecord({ ...options, screenshots });
}

async function open(record, options = {}) {
  const file = join(tempFolder(), 'night #1.html');
  await writeNightReport(record, file);
  const page = await browser.newPage({ viewport: DESKTOP, ...options });
  onTestFinished(() => page.close());
  const seen = { requests: [], complaints: [] };
  page.on('request', (request) => seen.requests.push(request.url()));
  page.on('console', (message) => seen.complaints.push(message.text()));
  await page.goto(pathToFileURL(file).href);
  return { page, ...seen };
}

const expand = (page) =>
  page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
const overflow = (page) => page.evaluate('document.documentElement.scrollWidth - innerWidth');

test('with no script, a maintainer can click from what needs them to the trial behind it', async () => {
  const { page } = await open(withScreenshots(), { javaScriptEnabled: false });
  expect(await page.getByRole('heading', { level: 2 }).allTextContents()).toEqual([
    '4 things need you',
    'Scores',
    'Failures',
    'Prompts',
  ]);
  expect(await page.getByRole('link', { name: 'Pull request' }).getAttribute('href')).toBe(
    'https://forge.example/pulls/3',
  );

  await page.getByRole('link', { name: 'unknown-prop:Banner.tone' }).click();
  const failure = page.locator(':target');
  expect(await failure.locator('mark').allInnerTexts()).toEqual([
    expect.stringContaining('<Banner tone="warning">'),
    'a tone',
  ]);
  expect(await failure.innerText()).toMatch(
    /The docs list tone.*2026-02-27.*status\?: string.*2 of 3.*0 of 3.*resolved.*\+Takes a status/s,
  );

  const transcript = page.getByText('The work of validate-ui-notice-2');
  expect(await transcript.isVisible()).toBe(false);
  await failure.getByRole('link', { name: 'validate-ui-notice-2: clean' }).click();
  await transcript.waitFor();

  const boxes = () =>
    Promise.all(
      ['ui', 'ui-tailwind'].map((target) =>
        page.getByAltText(`notice on ${target}, at desktop size`).first().boundingBox(),
      ),
    );
  const [left, right] = await boxes();
  expect(right.y).toBe(left.y);
  await page.getByLabel('Enlarge the screenshots of notice').check();
  expect((await boxes())[0].width).toBeGreaterThan(left.width * 1.9);

  await page.getByText('Show as a table').click();
  expect(await page.getByRole('row', { name: /^2026-02-25/ }).innerText()).toMatch(/no score\s+no score/);
});

test('the keyboard skips the header, opens a trial and scrolls its transcript', async () => {
  const record = sampleRecord();
  const { page } = await open({
    ...record,
    trials: record.trials.map((each) => ({ ...each, transcript: 'step\n'.repeat(200) })),
  });
  const tabTo = async (selector: string) => {
    for (
      let presses = 0;
      presses < 12 && (await page.locator(`${selector}:focus`).count()) === 0;
      presses++
    ) {
      await page.keyboard.press('Tab');
    }
    expect(
      await page.locator(`${selector}:focus`).evaluate((element) => getComputedStyle(element).outlineStyle),
    ).toBe('solid');
  };
  await tabTo('.skip');
  expect((await page.locator('.skip').boundingBox()).y).toBeGreaterThanOrEqual(0);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').innerText()).toBe('Issue');

  await tabTo('.trial > summary');
  await page.keyboard.press('Enter');
  await tabTo('[aria-label=Transcript]');
  await page.keyboard.press('End');
  await expect
    .poll(() => page.evaluate('document.activeElement.scrollTop'), { timeout: 10_000 })
    .toBeGreaterThan(0);
});

test.for([
  ['light', DESKTOP],
  ['dark', PHONE],
])('axe finds nothing in %s at %j, with everything expanded', async ([colorScheme, viewport]) => {
  const { page } = await open(withScreenshots({ prompts: 2, targets: 3, nights: 5 }), {
    colorScheme,
    viewport,
  });
  await expand(page);
  expect(await axeViolations(page)).toEqual([]);
  expect(await overflow(page)).toBe(0);
  const [red] = (await page.evaluate('getComputedStyle(document.body).backgroundColor')).match(/\d+/);
  expect(Number(red) < 128).toBe(colorScheme === 'dark');
});

test('axe finds nothing on a night with nothing to show', async () => {
  const trials = [sampleTrial({ outcome: 'errored', scores: null })];
  const { page } = await open(
    sampleRecord({ failures: null, trend: [], trials: [], isPreview: true }, { trials }),
    { viewport: PHONE },
  );
  await expand(page);
  expect(await axeViolations(page)).toEqual([]);
});

test('markup in every text of a record stays text, fits a phone and fetches nothing', async () => {
  const markup = `"'></pre></title><script>document.title='ran'</script><img src="/stray.png">\u202E${'W'.repeat(80)}`;
  const closedSets = new Set(['outcome', 'result', 'phase', 'desktop', 'phone']);
  const spoil = (value, key = '') => {
    if (key === 'diff' && value) return value.replaceAll('Takes', markup).replaceAll('Banner', markup);
    if (typeof value === 'string') return closedSets.has(key) ? value : `${value}${markup}`;
    if (Array.isArray(value)) return value.map((each) => spoil(each));
    if (value === null || typeof value !== 'object') return value;
    const spoilKey = (name) =>
      key === 'files' || (key === 'scores' && !('correctness' in value)) ? spoil(name) : name;
    return Object.fromEntries(
      Object.entries(value).map(([name, each]) => [spoilKey(name), spoil(each, name)]),
    );
  };
  const record = { ...withScreenshots(), notMeasured: ['A gap.'] };
  const links = { issue: 'javascript:void 0', trackerComment: 'data:text/html,', ledger: '/wiki/Scores.md' };
  const { page, requests, complaints } = await open(spoil({ ...record, links }), { viewport: PHONE });
  await expand(page);

  expect(await page.locator('script, img:not([src^="data:image/png"])').count()).toBe(0);
  expect(await page.title()).toContain('<script>');
  for (const place of [
    'h1',
    '.needs',
    '.caveats',
    '.legend',
    '.pairs',
    '.code',
    '.annotation',
    '.claims',
    '.diff',
    'blockquote',
    '.findings',
    '[aria-label=Transcript]',
  ]) {
    expect(await page.locator(place).first().textContent()).toContain('<script>');
  }
  expect(await page.content()).not.toContain('\u202E');
  const protocols = await page.locator('a').evaluateAll((all) => all.map(({ protocol }) => protocol));
  expect(new Set(protocols)).toEqual(new Set(['file:', 'https:']));
  expect(await overflow(page)).toBe(0);
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([page.url()]);
  expect(complaints).toEqual([]);
});

test('the page’s policy would stop a script that got in', async () => {
  const { page } = await open(sampleRecord());
  await page.evaluate(
    `document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }))`,
  );
  expect(await page.title()).not.toBe('ran');
});

test('a screenshot beside the page loads from disk, and a closed prompt is printed', async () => {
  const record = withScreenshots(
    { prompts: 6, targets: 6, nights: 400 },
    Buffer.concat([PNG, Buffer.alloc(7_000_000)]),
  );
  const { page } = await open(record, { viewport: PHONE });
  expect(await overflow(page)).toBe(0);
  const beside = page.getByAltText('notice on ui, at phone size').first();
  expect(await beside.isVisible()).toBe(false);

  await page.emulateMedia({ media: 'print' });
  expect(await beside.evaluate((image) => image.checkVisibility())).toBe(true);
  await beside.evaluate((image) => image.scrollIntoView());
  expect(await beside.getAttribute('src')).toMatch(/-screenshots\//);
  expect(await beside.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(2);
});
