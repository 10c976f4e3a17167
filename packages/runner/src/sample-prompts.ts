import { createHash } from 'node:crypto';
import type { Prompt } from '@vibegate/results';

/** Draws from each category in turn. The draw follows from the seed and the ids alone, so every machine makes the same. */
export function samplePrompts(prompts: readonly Prompt[], size: number, seed: string): Prompt[] {
  const lot = (name: string): number =>
    createHash('sha256').update(`${seed}\0${name}`).digest().readUIntBE(0, 6);
  const drawn = new Map<string, number>();
  const chosen = prompts
    .map((prompt) => ({
      prompt,
      own: lot(`prompt ${prompt.id}`),
      category: lot(`category ${prompt.category}`),
    }))
    .toSorted((left, right) => left.own - right.own)
    .map(({ prompt, category }) => {
      const turn = drawn.get(prompt.category) ?? 0;
      drawn.set(prompt.category, turn + 1);
      return { prompt, category, turn };
    })
    .toSorted((left, right) => left.turn - right.turn || left.category - right.category)
    .slice(0, size);
  const kept = new Set(chosen.map(({ prompt }) => prompt));
  return prompts.filter((prompt) => kept.has(prompt));
}
