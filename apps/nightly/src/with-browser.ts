import type { Browser } from '@vibegate/preview';
import type { LoadedConfig } from './load-config.ts';

/** Gives a command one browser for all its steps, if the config asks for one. It starts when a step first needs it. */
export function withBrowser(config: LoadedConfig): LoadedConfig & AsyncDisposable {
  let opening: Promise<Browser> | undefined;
  const preview = config.preview && {
    browser: () =>
      (opening ??= import('@vibegate/preview').then(({ openBrowser }) =>
        openBrowser({ path: config.preview?.browser }),
      )),
    timeoutMs: config.preview.timeoutMs,
    avoidPorts: endpointPorts(config.baseUrl),
  };
  return {
    ...config,
    settings: { ...config.settings, preview },
    async [Symbol.asyncDispose]() {
      // Whoever asked for it has been told if it did not start.
      const browser = await opening?.catch(() => undefined);
      await browser?.[Symbol.asyncDispose]();
    },
  };
}

/** A local endpoint that is restarting leaves its port free for a moment, and a page must not take it. */
function endpointPorts(baseUrl: string | undefined): number[] {
  const fromEnvironment = Object.keys(process.env)
    .filter((name) => /_(BASE_URL|API_BASE)$/.test(name))
    .map((name) => process.env[name]);
  return [baseUrl, ...fromEnvironment]
    .map((url = '') => (URL.canParse(url) ? Number(new URL(url).port) : 0))
    .filter((port) => port > 0);
}
