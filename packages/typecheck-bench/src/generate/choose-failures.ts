import type { Mutation } from './find-mutations.ts';
import { lowest } from './seeded-order.ts';
import type { Failure } from './try-mutation.ts';

// Where few mutations fail, this ends a search that could take hours.
const TRIES_FOR_EACH_TASK = 20;
const SPARE_TRIES = 100;
// A kind that seldom gives a task takes fewer turns.
const COST_OF_A_MISS = 0.2;

export interface Choice {
  readonly failures: readonly Failure[];
  readonly tried: number;
}

/**
 * Takes turns among the kinds, and within a kind among the files. Failures outside the mutated file never fall behind
 * the others, so they are at least half of the result however early it ends.
 */
export async function chooseFailures(
  mutations: readonly Mutation[],
  count: number,
  attempt: (mutation: Mutation) => Promise<Failure | undefined>,
  onChosen: (failure: Failure, made: number) => void,
): Promise<Choice> {
  const failures: Failure[] = [];
  const waiting = new Set(mutations);
  // Local failures that turned up while a distant one was due.
  const held = new Map<Mutation, Failure>();
  const [kindTurns, fileTurns] = [new Map<string, number>(), new Map<string, number>()];
  const made = new Set<string>();
  let tried = 0;

  while (failures.length < count && tried < count * TRIES_FOR_EACH_TASK + SPARE_TRIES) {
    const isDistantDue = failures.filter(({ locality }) => locality === 'L1').length * 2 >= failures.length;
    const open = [...waiting].filter((each) => !isDistantDue || (each.users.length > 0 && !held.has(each)));
    const kind = lowest(open, (each) => kindTurns.get(each.kind) ?? 0)?.kind;
    const mutation = lowest(
      open.filter((each) => each.kind === kind),
      ({ source }) => fileTurns.get(source.path) ?? 0,
    );
    if (!mutation) break;

    if (!held.has(mutation)) tried += 1;
    const failure = held.get(mutation) ?? (await attempt(mutation));
    const isHeld = isDistantDue && failure?.locality === 'L1';
    if (isHeld) held.set(mutation, failure);
    else waiting.delete(mutation);

    const key = `${mutation.source.path}\n${failure?.text}`;
    const isChosen = failure !== undefined && !isHeld && !made.has(key);
    const cost = isChosen ? 1 : COST_OF_A_MISS;
    kindTurns.set(mutation.kind, (kindTurns.get(mutation.kind) ?? 0) + cost);
    fileTurns.set(mutation.source.path, (fileTurns.get(mutation.source.path) ?? 0) + cost);
    if (isChosen) {
      made.add(key);
      onChosen(failure, failures.push(failure));
    }
  }
  return { failures, tried };
}
