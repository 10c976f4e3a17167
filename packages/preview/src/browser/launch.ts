import { join } from 'node:path';
import { createTemporaryFolder } from '@vibegate/runs/internal';
import { chromium, type Browser } from 'playwright-core';
import { firstLine } from '../not-measurable.ts';
import { capMemory } from './cap-memory.ts';

export interface Launched {
  readonly browser: Browser;
  readonly close: () => Promise<void>;
}

// Chromium keeps only the last list that it is given, so this one also has those of Playwright's that matter here.
const DISABLED_FEATURES = [
  // Each context would load the address bar's popups and a spare process, which cost more than the page.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // These use the network unasked.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'WebRtcHideLocalIpsWithMdns',
  // These upset automation.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'PaintHolding',
];

const ARGUMENTS = [
  `--disable-features=${DISABLED_FEATURES.join()}`,
  // Chromium's own requests go to a proxy whose name it cannot look up. Each page is given another.
  '--proxy-server=http://offline.invalid',
  '--proxy-bypass-list=<-loopback>',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // UDP would pass by a proxy. Chrome and its headless shell spell the WebRTC switch differently.
  '--disable-quic',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--js-flags=--max-old-space-size=512',
  '--disable-gpu',
];

/** Chromium ends when its pipe to this process closes, so it needs no signal handlers. */
export async function launch(program: string): Promise<Launched> {
  // Chromium's sandbox refuses root, and needs namespaces that some containers withhold.
  const sandboxed = process.getuid?.() === 0 ? undefined : await start(program, true).catch(() => undefined);
  try {
    return sandboxed ?? (await start(program, false));
  } catch (error) {
    throw new Error(
      `Expected ${program} to start as Chromium, but got: ${firstLine(error)}. Try it with --headless --version, or name another browser.`,
      { cause: error },
    );
  }
}

async function start(program: string, chromiumSandbox: boolean): Promise<Launched> {
  const home = createTemporaryFolder();
  try {
    // With a profile of our own, nothing is left behind after Ctrl-C. No page is opened in it.
    const profile = await chromium.launchPersistentContext(join(home.path, 'profile'), {
      executablePath: program,
      args: ARGUMENTS,
      chromiumSandbox,
      artifactsDir: join(home.path, 'artifacts'),
      env: { PATH: process.env['PATH'] ?? '', HOME: home.path, LANG: 'C.UTF-8', TZ: 'UTC' },
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
      timeout: 60_000,
    });
    const browser = profile.browser();
    if (!browser) throw new Error('it gave no browser to open pages in');
    await capMemory(browser);
    return {
      browser,
      async close() {
        await profile.close().catch(() => undefined);
        home[Symbol.dispose]();
      },
    };
  } catch (error) {
    home[Symbol.dispose]();
    throw error;
  }
}
