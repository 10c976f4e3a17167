import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { execaSync } from 'execa';
import { chromium, type Page } from 'playwright-core';

export function findChromium() {
  const found = execaSync('sh', ['-c', 'command -v chromium || command -v google-chrome'], { reject: false });
  return found.failed ? undefined : found.stdout;
}

/** A browser for looking at Vibegate's own pages. It can look up no host. */
export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'],
  });
}

/** Each of axe's violations on the page as it stands, with where it is. */
export async function axeViolations(page: Page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate('axe.run()');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
