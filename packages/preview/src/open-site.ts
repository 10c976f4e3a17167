import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Chromium } from './browser/keep-chromium.ts';
import { readProject } from './bundle/project.ts';
import { buildShared } from './bundle/shared-bundle.ts';
import { firstLine } from './not-measurable.ts';
import { AXE_VERSION } from './page/inspect.ts';
import { SCREENSHOT_NAMES } from './page/screenshots.ts';
import { renderPage, type RenderOptions } from './render-page.ts';
import type { Site, SiteSettings } from './rendering.ts';

const DEFAULT_TIMEOUT_MS = 10_000;
const GOOD_TEXT = 'A page that is known to be good.';

export async function openSite(chromium: Chromium, settings: SiteSettings): Promise<Site> {
  const { library, setup, timeoutMs = DEFAULT_TIMEOUT_MS } = settings;
  if (!(timeoutMs > 0 && timeoutMs <= 3_600_000)) {
    throw new Error(`Expected timeoutMs to be above 0 and at most an hour, but got ${timeoutMs}.`);
  }
  if (setup !== undefined && !existsSync(setup)) {
    throw new Error(`Expected a set-up module at ${setup}, but it does not exist.`);
  }
  const project = readProject(settings.project);
  const shared = await buildShared(project, library, setup);
  const options = { chromium, site: { project, shared, library }, timeoutMs };
  const wrapper = await proveSetup(options, setup ?? settings.project);

  let isClosed = false;
  return {
    fingerprint: createHash('sha256')
      .update(JSON.stringify([chromium.version, AXE_VERSION, library, timeoutMs, shared.setupSources]))
      .digest('hex'),
    async render(page, run) {
      if (isClosed) throw new Error('The site has been closed. Open another with openSite.');
      const port = await run.reservePort();
      const folder = run.screenshotFolder();
      // The agent could write here, and a link of its making must not be followed.
      for (const name of SCREENSHOT_NAMES) rmSync(join(folder, name), { force: true, recursive: true });
      try {
        const { screenshots, findings, isShown, passedSteps } = await renderPage(page, {
          ...options,
          port,
          wrapper,
        });
        for (const [name, bytes] of screenshots) writeFileSync(join(folder, name), bytes, { flag: 'wx' });
        return { status: 'measured', findings, isShown, passedSteps, screenshots: [...screenshots.keys()] };
      } catch (error) {
        return { status: 'unmeasured', reason: firstLine(error) };
      }
    },
    async [Symbol.asyncDispose]() {
      isClosed = true;
    },
  };
}

/** A fault of the set-up would otherwise be charged to every attempt. It gives what the set-up itself shows. */
async function proveSetup(options: Omit<RenderOptions, 'port' | 'wrapper'>, name: string): Promise<string[]> {
  const refuse = (fault: string): never => {
    throw new Error(
      `Expected a plain paragraph to render cleanly with ${name}, but got ${fault}. Mend the set-up: its default export must show its children.`,
    );
  };
  const entry = 'vibegate-page.tsx';
  const { findings, content } = await renderPage(
    { files: { [entry]: `export default () => <p>${GOOD_TEXT}</p>;` }, entry },
    {
      ...options,
      timeoutMs: Math.max(options.timeoutMs, DEFAULT_TIMEOUT_MS),
      port: await freePort(),
      wrapper: [],
    },
  ).catch((error: unknown) => refuse(firstLine(error)));
  if (findings.length > 0) {
    refuse(findings.map(({ signature, message }) => `${signature} (${firstLine(message)})`).join('; '));
  }
  if (!content.includes(GOOD_TEXT)) refuse('a page without it');
  return content.filter((each) => each !== GOOD_TEXT);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
