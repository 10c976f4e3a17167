import type { Forge } from './forge.ts';

/** A forge without locks still gets the work done, with no guard against a second run at the same time. */
export function withForgeLock<Result>(
  forge: Forge,
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  return forge.withLock ? forge.withLock(name, work) : work();
}
