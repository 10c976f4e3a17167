import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Prompt } from '@vibegate/results';
import { z } from 'zod';
import { check, promptList, type promptSource } from './config-parts.ts';
import { readDataFile } from './read-data-file.ts';

export type PromptSource = z.output<typeof promptSource>;

const BUNDLED_BATTERY = 'vibegate:battery';

export function locatePrompts(prompts: PromptSource, folder: string): PromptSource {
  if (prompts === BUNDLED_BATTERY) {
    return createRequire(import.meta.url).resolve('@vibegate/runner/battery.yaml');
  }
  return typeof prompts === 'string' ? resolve(folder, prompts) : prompts;
}

export async function loadPrompts(prompts: PromptSource, configFile: string): Promise<Prompt[]> {
  if (typeof prompts !== 'string') {
    return check(promptList, prompts, `The prompts in ${configFile} are not valid`);
  }
  const stored = await readDataFile(prompts);
  const battery = z.object({ prompts: z.array(z.unknown()) }).safeParse(stored).data;
  return check(promptList, battery?.prompts ?? stored, `The prompts in ${prompts} are not valid`);
}
