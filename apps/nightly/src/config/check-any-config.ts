import type { z } from 'zod';
import { check } from './config-parts.ts';
import { configSchema, type ParsedConfig } from './config-schema.ts';
import { tuneOnlySchema } from '../tune/config.ts';

/** For a command that needs no night. A config that has one is checked whole, and given as `night` too. */
export function checkAnyConfig(
  input: unknown,
  file: string | undefined,
): { readonly config: ParsedConfig | z.output<typeof tuneOnlySchema>; readonly night?: ParsedConfig } {
  const complaint = `${file} is not a valid config`;
  if (!describesNight(input)) {
    return { config: check(tuneOnlySchema, input, complaint) };
  }
  const night = check(configSchema, input, complaint);
  return { config: night, night };
}

/** Any one of these keys tells, so that a slip in another is not answered with a list of unknown keys. */
function describesNight(input: unknown): boolean {
  return ['targets', 'library', 'prompts'].some((key) => key in Object(input));
}
