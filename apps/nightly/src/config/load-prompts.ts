import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Prompt } from '@vibegate/results';
import { z } from 'zod';
import { check, promptList, type promptSource } from './config-parts.ts';
import { createOutput } from '../cli/output.ts';
import { readDataFile } from './read-data-file.ts';
import { didYouMean } from '../cli/suggest.ts';

export type PromptSource = z.output<typeof promptSource>;
type Warn = (message: string) => void;

const OPTIONAL_KEYS = ['category', 'expectedComponents', 'probe'];
const BUNDLED_BATTERY = 'vibegate:battery';

export function locatePrompts(prompts: PromptSource, folder: string): PromptSource {
  if (prompts === BUNDLED_BATTERY) {
    return createRequire(import.meta.url).resolve('@vibegate/runner/battery.yaml');
  }
  return typeof prompts === 'string' ? resolve(folder, prompts) : prompts;
}

export async function loadPrompts(
  prompts: PromptSource,
  configFile: string,
  warn: Warn = warnOnStderr,
): Promise<Prompt[]> {
  if (typeof prompts !== 'string') {
    return checkPrompts(prompts, configFile, warn);
  }
  const stored = await readDataFile(prompts);
  const battery = z.object({ prompts: z.array(z.unknown()) }).safeParse(stored).data;
  return checkPrompts(battery?.prompts ?? stored, prompts, warn);
}

/** A prompt may have keys for other tools, so one that looks like a slip is not refused. */
function checkPrompts(input: unknown, file: string, warn: Warn): Prompt[] {
  const prompts = check(promptList, input, `The prompts in ${file} are not valid`);
  const slips = (input as object[]).flatMap((prompt) => {
    const absent = OPTIONAL_KEYS.filter((key) => !(key in prompt));
    return Object.keys(prompt).flatMap((key) => {
      const hint = key === 'prompt' ? '' : didYouMean(key, absent);
      return hint && `The key "${key}" of a prompt in ${file} is ignored.${hint}`;
    });
  });
  for (const slip of new Set(slips.filter(Boolean))) warn(slip);
  return prompts;
}

function warnOnStderr(message: string): void {
  createOutput({}).log(`Warning: ${message}`);
}
