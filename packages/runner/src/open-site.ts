import type { Site } from '@vibegate/preview';
import { ScriptError } from './run-script.ts';
import type { PreviewSettings, TargetSettings } from './settings.ts';

/** Undefined when rendering is off, or the target asks for no page. */
export async function openSite(
  { name, entry, library, previewSetup }: TargetSettings,
  project: string,
  preview: PreviewSettings | undefined,
): Promise<Site | undefined> {
  if (!preview || !entry.endsWith('.tsx')) return undefined;
  const browser = await preview.browser();
  return browser
    .openSite({ project, library, setup: previewSetup, timeoutMs: preview.timeoutMs })
    .catch((error: Error) => {
      const hint = "Check the target's previewSetup and nodeModules.";
      throw new ScriptError(`The pages of ${name} cannot be rendered. ${error.message}\n${hint}`, {
        cause: error,
      });
    });
}
