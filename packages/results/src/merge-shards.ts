import type { StoredNight, StoredTrial, TrialWithFiles } from './night.ts';
import type { StoredShard } from './shard.ts';
import { addSpending, spendingOf } from './spending.ts';

export interface FoundShard {
  /** Where it was read, for error messages. */
  readonly source: string;
  readonly shard: StoredShard;
}

/** Throws unless the shards are all of one night, and account for every planned trial exactly once. */
export function mergeShards(found: readonly FoundShard[]): { night: StoredNight; trials: TrialWithFiles[] } {
  const [first] = found;
  if (!first) throw new Error('There is no shard to merge.');
  for (const other of found) assertSameNight(first, other);
  assertEachOnce(found, first.shard.count);

  const { night, repetitions } = first.shard;
  const all = found.flatMap(({ shard }) =>
    shard.night.trials.map((trial) => ({ trial, files: shard.files[trial.id] ?? {} })),
  );
  const byPlace = new Map(all.map((each) => [placeOf(each.trial), each]));
  const trials = night.prompts.flatMap(({ id: prompt }) =>
    night.targets.flatMap(({ name: target }) =>
      Array.from({ length: repetitions }, (_, index) => {
        const place = placeOf({ target, prompt, repetition: index + 1 });
        const result = byPlace.get(place);
        if (!result) throw new Error(`No shard accounts for the trial of ${place}. Run the shards again.`);
        return result;
      }),
    ),
  );
  if (all.length !== trials.length || new Set(all.map(({ trial }) => trial.id)).size !== all.length) {
    throw new Error(
      `Expected ${trials.length} different trials, but the shards hold ${all.length} or repeat one. Run them again.`,
    );
  }
  const spent = addSpending(found.map(({ shard }) => spendingOf(shard.night)));
  return { night: { ...night, spent, trials: trials.map(({ trial }) => trial) }, trials };
}

function assertSameNight(first: FoundShard, other: FoundShard): void {
  const [expected, actual] = [factsOf(first.shard), factsOf(other.shard)];
  const differences = Object.keys({ ...expected, ...actual }).flatMap((name) => {
    const [left = 'none', right = 'none'] = [expected[name], actual[name]].map((value) =>
      JSON.stringify(value),
    );
    if (left === right) return [];
    return left.length + right.length < 100 ? `${name} (${left} and ${right})` : name;
  });
  if (differences.length === 0) return;
  throw new Error(
    `${first.source} and ${other.source} are not shards of one night. They differ in: ${differences.join(', ')}. Run every shard with the same config, commit, agent and --date. If only the docs or types differ, the build or a setup command is not repeatable.`,
  );
}

function factsOf({ count, repetitions, conditions, night }: StoredShard): Record<string, unknown> {
  return { ...conditions, ...night, trials: null, spent: null, repetitions, 'number of shards': count };
}

function assertEachOnce(found: readonly FoundShard[], count: number): void {
  const sources = new Map<number, string>();
  for (const { source, shard } of found) {
    const earlier = sources.get(shard.index);
    if (earlier !== undefined) {
      throw new Error(
        `Shard ${shard.index}/${count} is given twice, as ${earlier} and ${source}. Leave one out.`,
      );
    }
    if (shard.index > count) throw new Error(`${source} claims to be shard ${shard.index} of only ${count}.`);
    sources.set(shard.index, source);
  }
  const missing = Array.from({ length: Math.min(count, found.length + 20) }, (_, index) => index + 1)
    .filter((index) => !sources.has(index))
    .map((index) => `${index}/${count}`);
  if (missing.length > 0) {
    throw new Error(
      `Only ${found.length} of ${count} shards are here. Missing: ${missing.join(', ')}. Run "vibegate run --shard" for each.`,
    );
  }
}

function placeOf({
  target,
  prompt,
  repetition,
}: Pick<StoredTrial, 'target' | 'prompt' | 'repetition'>): string {
  return `${target}/${prompt}, repetition ${repetition}`;
}
