import { z } from 'zod';
import type { Usage } from './agent.ts';

const tokens = z.int().nonnegative().nullable().default(null);

export const usage = z.object({
  inputTokens: tokens,
  cachedInputTokens: tokens,
  outputTokens: tokens,
  cost: z.number().nonnegative().nullable().default(null),
});

/** Adds up what was reported. A figure that neither side reported stays null. */
export function addUsage(left: Usage | null | undefined, right: Usage | null | undefined): Usage | null {
  if (!left || !right) return left ?? right ?? null;
  const add = (name: keyof Usage): number | null =>
    left[name] === null ? right[name] : left[name] + (right[name] ?? 0);
  return {
    inputTokens: add('inputTokens'),
    cachedInputTokens: add('cachedInputTokens'),
    outputTokens: add('outputTokens'),
    cost: add('cost'),
  };
}
