import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { axeViolations, launchChromium } from '../../../../testing/chromium.ts';
import { tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { requireParts } from '../../../../testing/real.ts';

const record = (fields) =>
  JSON.stringify({ version: 1, id: 'a', phase: 'agent', pid: process.pid, scratch: '', ...fields });

test("the page's script survives a minified bundle, marks what it skipped and starts afresh with a new attempt", async ({
  skip,
}) => {
  requireParts(skip, 'chromium');
  const root = tempFolder({ 'a/run.json': record({}), 'a/transcript.txt': 'first\n', 'torn/run.json': '{' });
  const outfile = join(tempFolder(), 'server.mjs');
  await build({
    entryPoints: [join(import.meta.dirname, 'serve-status.ts')],
    outfile,
    bundle: true,
    minify: true,
    keepNames: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    conditions: ['@vibegate/source'],
    mainFields: ['module', 'main'],
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  });
  const { serveStatus } = await import(pathToFileURL(outfile).href);
  await using server = await serveStatus(root);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const lines = () => page.locator('.log > *').allTextContents();

  await page.goto(`${server.url}runs/a`);
  appendFileSync(join(root, 'a/transcript.txt'), 'more\n'.repeat(1500));
  await expect.poll(async () => (await lines()).length).toBe(1002);
  expect((await lines()).slice(0, 3)).toEqual(['first', expect.stringContaining('2.5 kB left out'), 'more']);

  writeFileSync(join(root, 'a/transcript.txt'), 'again\n'.repeat(90) + 'end');
  writeFiles(root, { 'a/run.json': record({ attempt: 2 }) });
  await expect.poll(lines).toEqual([...Array(90).fill('again'), 'end']);
  const isEndShown = (box) =>
    box.getBoundingClientRect().bottom >=
    [...box.querySelectorAll('.entry')].at(-1).getBoundingClientRect().bottom;
  expect(await page.getByRole('log').evaluate(isEndShown)).toBe(true);

  await page.goto(server.url);
  expect(await page.locator('.tail').evaluate(isEndShown)).toBe(true);
  await page.getByText('1 record could not be read').click();
  await page.getByRole('searchbox').pressSequentially('other');
  await expect.poll(() => page.locator('.cards > li').count()).toBe(0);
  expect(await page.evaluate('[document.activeElement.value, location.search]')).toEqual([
    'other',
    '?search=other',
  ]);
  expect(await page.getByText('torn/run.json').isVisible()).toBe(true);
  expect(await axeViolations(page)).toEqual([]);
});
