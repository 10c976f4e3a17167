import { existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Forge } from '@vibegate/github-io';
import type { LoadedConfig } from '../load-config.ts';
import { openForge, type ForgeOptions } from '../open-forge.ts';
import type { Output } from '../output.ts';
import { withFolderLock } from '../with-folder-lock.ts';

export interface ForgeSteps {
  forRunner(): Promise<Forge>;
  forDebugger(): Promise<Forge>;
}

const NOT_WRITTEN = 'This was a preview: nothing was written; add --write.';

/**
 * A preview must show what `--write` would do now, so it may not count an earlier preview's writes as made. The
 * Runner's starts from the real forge alone, and the Debugger's from that and what the last Runner's preview wrote.
 */
export async function withForgeSteps<Result>(
  config: LoadedConfig,
  options: Omit<ForgeOptions, 'preview'>,
  use: (steps: ForgeSteps) => Promise<Result>,
): Promise<Result> {
  if (!isPreview(config, options)) {
    const forge = await openForge(config, options);
    return use({ forRunner: async () => forge, forDebugger: async () => forge });
  }
  const [run, debug] = [join(config.previewFolder, 'run'), join(config.previewFolder, 'debug')];
  return withFolderLock(config.previewFolder, () =>
    use({
      async forRunner() {
        for (const folder of [debug, run]) await rm(folder, { recursive: true, force: true });
        return openForge(config, { ...options, preview: 'run' });
      },
      async forDebugger() {
        await rm(debug, { recursive: true, force: true });
        if (existsSync(run)) await cp(run, debug, { recursive: true });
        return openForge(config, { ...options, preview: 'debug' });
      },
    }),
  );
}

/** Prints the result of a command that can write, and says whether it was a preview. */
export function reportWrites(
  config: LoadedConfig,
  options: Pick<ForgeOptions, 'write'> & { readonly json?: boolean },
  output: Output,
): (value: object, text: string, ending?: Parameters<Output['result']>[2]) => void {
  const preview = isPreview(config, options);
  return (value, text, ending) => {
    output.result({ ...value, preview }, preview ? `${text}\n\n${NOT_WRITTEN}` : text, ending);
    if (preview && options.json) output.log(NOT_WRITTEN);
  };
}

function isPreview({ github }: LoadedConfig, { write }: Pick<ForgeOptions, 'write'>): boolean {
  return github !== undefined && write !== true;
}
