import type { Binding } from './example-names.ts';

/** Every declaration at the top of some examples. Null is for a value that is not the library's. */
export type Declared = readonly (readonly [name: string, binding: Binding | null])[];

// A name is taken to have a meaning when this share of its declarations agree.
const AGREEMENT = 2 / 3;

/**
 * What each name mostly stands for, or null where that is not the library's or its declarations differ. One import
 * settles a name, while a variable must be declared `fewest` times in the same way.
 */
export function findHabits(declared: Declared, fewest: number): Map<string, Binding | null> {
  const byName = new Map<string, (Binding | null)[]>();
  for (const [name, binding] of declared) byName.set(name, [...(byName.get(name) ?? []), binding]);
  return new Map(
    [...byName].map(([name, bindings]) => {
      const agreed = bindings.find((binding) => {
        const same = bindings.filter((other) => other?.key === binding?.key).length;
        return same >= bindings.length * AGREEMENT && same >= (binding?.isImport ? 1 : fewest);
      });
      return [name, agreed ?? null];
    }),
  );
}
