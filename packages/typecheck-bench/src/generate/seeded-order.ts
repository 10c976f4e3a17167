import { createHash } from 'node:crypto';

/** A number that depends on its parts alone, so no choice depends on the machine or on the choices before it. */
export function draw(...parts: readonly (string | number)[]): number {
  return createHash('sha256').update(JSON.stringify(parts)).digest().readUIntBE(0, 6);
}

/** The first of the items with the lowest rank. */
export function lowest<Item>(items: Iterable<Item>, rank: (item: Item) => number): Item | undefined {
  let best: { item: Item; rank: number } | undefined;
  for (const item of items) {
    const itemRank = rank(item);
    if (!best || itemRank < best.rank) best = { item, rank: itemRank };
  }
  return best?.item;
}
