import type { Site } from '@vibegate/preview';
import { ScriptError } from './run-script.ts';
import type { PreviewSettings, TargetSettings } from './settings.ts';

/** Its `render` throws a `BrowserOutage` when no page could be measured, so `unmeasured` is always the page's own doing. */
export interface TargetSite extends Site {
  /** Throws a `BrowserOutage` unless a page that is known to be good still shows. */
  assertWorks(): Promise<void>;
}

export class BrowserOutage extends Error {}

// An agent was paid for the page, and another look costs nothing. A measured page is never opened again.
const TRIES = 2;

/** Undefined when rendering is off, or the target asks for no page. */
export async function openSite(
  { name, entry, library, previewSetup, project: starter }: TargetSettings,
  project: string,
  preview: PreviewSettings | undefined,
): Promise<TargetSite | undefined> {
  if (!preview || !entry.endsWith('.tsx')) return undefined;
  const browser = await preview.browser();
  // Opening a site shows a good page in it.
  const open = (): Promise<Site> =>
    browser.openSite({ project, library, setup: previewSetup, timeoutMs: preview.timeoutMs });
  const site = await open().catch((error: Error) => {
    const hint = "Check the target's previewSetup and nodeModules.";
    const message = error.message.replaceAll(project, () => starter);
    throw new ScriptError(`The pages of ${name} cannot be rendered. ${message}\n${hint}`, {
      cause: error,
    });
  });
  const assertWorks = async (): Promise<void> => {
    await using _ = await open().catch(throwOutage);
  };

  return {
    fingerprint: site.fingerprint,
    assertWorks,
    async render(page, run) {
      for (let tries = 1; ; tries++) {
        const rendering = await site.render(page, run).catch(throwOutage);
        if (rendering.status === 'measured') return rendering;
        await assertWorks();
        if (tries === TRIES) return rendering;
      }
    },
    [Symbol.asyncDispose]: () => site[Symbol.asyncDispose](),
  };
}

function throwOutage(cause: Error): never {
  throw new BrowserOutage(
    `The browser stopped working. Run the same command again when it works: what the agents wrote is kept.\n${cause.message}`,
    { cause },
  );
}
