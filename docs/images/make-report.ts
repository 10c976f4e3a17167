// Remakes report.png from a real night of the demo:
//   npx tsx --conditions=@vibegate/source docs/images/make-report.ts
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { execa } from 'execa';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { launchChromium } from '../../testing/chromium.ts';

const HEIGHT = 1132;
const GAP = 20;
const DESKTOP = { width: 1080, height: HEIGHT };
const PHONE = { width: 390, height: HEIGHT };

const folder = await mkdtemp(join(tmpdir(), 'vibegate-demo-'));
const browser = await launchChromium();
try {
  const main = fileURLToPath(new URL('../../apps/nightly/src/main.ts', import.meta.url));
  const demo = [main, 'demo', '--render', '--json', '--dir', folder];
  const { stdout } = await execa(process.execPath, [...process.execArgv, ...demo], { stderr: 'inherit' });
  const report = pathToFileURL(JSON.parse(stdout).report).href;
  const pictures = [
    await photograph(browser, report, { viewport: DESKTOP }),
    await photograph(browser, `${report}#failures`, { viewport: PHONE, colorScheme: 'dark' }),
  ];

  const viewport = { width: DESKTOP.width + GAP + PHONE.width + 4, height: HEIGHT + 2 };
  const sheet = await browser.newPage({ viewport });
  const frame = `height: ${HEIGHT}px; border: 1px solid #8884; border-radius: 12px`;
  const images = pictures.map((picture) => `<img style="${frame}" src="data:image/png;base64,${picture}">`);
  await sheet.setContent(`<body style="margin: 0; display: flex; gap: ${GAP}px">${images.join('')}`);
  await sheet.screenshot({
    path: fileURLToPath(new URL('report.png', import.meta.url)),
    omitBackground: true,
  });
} finally {
  await browser.close();
  await rm(folder, { recursive: true, force: true });
}

async function photograph(
  chromium: Browser,
  address: string,
  options: BrowserContextOptions,
): Promise<string> {
  const page = await chromium.newPage(options);
  await page.goto(address);
  return (await page.screenshot()).toString('base64');
}
