import type { Side } from './trial.ts';

type Conditions = Side['conditions'];

/** Why two sides cannot be compared, or undefined when only what the change touches differs. */
export function findUnfairness(
  before: Conditions,
  after: Conditions,
  touches: readonly string[] = [],
): string | undefined {
  const names = Object.keys({ ...before, ...after });
  const unknown = touches.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new Error(
      `The change is said to touch "${unknown}", which is not a condition. The conditions are: ${names.join(', ') || 'none'}.`,
    );
  }
  const differences = names
    .filter((name) => !touches.includes(name) && before[name] !== after[name])
    .map((name) => `${name} was ${before[name] ?? 'not set'} and is now ${after[name] ?? 'not set'}`);
  return differences.length === 0 ? undefined : `More than the fix changed: ${differences.join('; ')}.`;
}
