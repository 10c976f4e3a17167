import type { z } from 'zod';
import { check } from './config-parts.ts';
import { configSchema, type ParsedConfig } from './config-schema.ts';
import { tuneOnlySchema } from './tune/config.ts';

/** For a command that needs no night. A config that has one is checked whole, and given as `night` too. */
export function checkAnyConfig(
  input: unknown,
  file: string | undefined,
): { readonly config: ParsedConfig | z.output<typeof tuneOnlySchema>; readonly night?: ParsedConfig } {
  const complaint = `${file} is not a valid config`;
  if (typeof input !== 'object' || input === null || !('targets' in input)) {
    return { config: check(tuneOnlySchema, input, complaint) };
  }
  const night = check(configSchema, input, complaint);
  return { config: night, night };
}
