import { withPreviewSteps, type ForgeSteps } from '@vibegate/github-io/internal';
import type { LoadedConfig } from '../config/load-config.ts';
import { openForge, type ForgeOptions } from './open-forge.ts';
import type { Output } from '../cli/output.ts';

const NOT_WRITTEN = 'This was a preview: nothing was written; add --write.';

export async function withForgeSteps<Result>(
  config: LoadedConfig,
  options: Omit<ForgeOptions, 'preview'>,
  use: (steps: ForgeSteps) => Promise<Result>,
): Promise<Result> {
  if (!isPreview(config, options)) {
    const forge = await openForge(config, options);
    return use({ forRunner: async () => forge, forDebugger: async () => forge });
  }
  return withPreviewSteps(config.previewFolder, (preview) => openForge(config, { ...options, preview }), use);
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
