import type { Browser } from '@vibegate/preview';
import { findModelPorts } from '../config/find-model-ports.ts';
import type { LoadedConfig } from '../config/load-config.ts';

/** Gives a command one browser for all its steps, if the config asks for one. It starts when a step first needs it. */
export function withBrowser(config: LoadedConfig): LoadedConfig & AsyncDisposable {
  let opening: Promise<Browser> | undefined;
  const preview = config.preview && {
    browser: () =>
      (opening ??= import('@vibegate/preview').then(({ openBrowser }) =>
        openBrowser({ path: config.preview?.browser }),
      )),
    timeoutMs: config.preview.timeoutMs,
    avoidPorts: findModelPorts(config.baseUrl),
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
