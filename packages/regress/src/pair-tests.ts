import { ID_SEPARATOR } from './reports/identify.ts';

export interface TestPair {
  readonly from: string;
  readonly to: string;
}

type KeyOf = (names: readonly string[]) => string;

/** From the surest likeness to the weakest: the same id, the same but for its file, the same title. */
const SAME_TEST: readonly KeyOf[] = [
  (names) => names.join(ID_SEPARATOR),
  (names) => names.slice(names.length > 1 ? 1 : 0).join(ID_SEPARATOR),
  (names) => names.at(-1) ?? '',
];
const sameBlock: KeyOf = (names) => names.slice(0, -1).join(ID_SEPARATOR);
// Comparing every title with every other is quadratic, and so many changes in one block are a rewrite.
const BLOCK_LIMIT = 200;

/** Pairs tests that went with tests that came under the same title, where only one of each fits. */
export function pairMoved(gone: readonly string[], came: readonly string[]): TestPair[] {
  let pairs: TestPair[] = [];
  for (const keyOf of SAME_TEST) {
    const found = groupUnpaired(gone, came, pairs, keyOf).flatMap(([[from, ...rivals], [to, ...others]]) =>
      from !== undefined && to !== undefined && rivals.length + others.length === 0 ? [{ from, to }] : [],
    );
    pairs = [...pairs, ...found];
  }
  return pairs;
}

/** Also pairs tests in one block whose titles share most of their words, where each has no other such match. */
export function pairRenamed(gone: readonly string[], came: readonly string[]): TestPair[] {
  const moved = pairMoved(gone, came);
  const reworded = groupUnpaired(gone, came, moved, sameBlock).flatMap(([sources, targets]) => {
    if (Math.max(sources.length, targets.length) > BLOCK_LIMIT) return [];
    const alike = sources.flatMap((from) =>
      targets.filter((to) => areAlike(from, to)).map((to) => ({ from, to })),
    );
    return alike.filter(
      (pair) => !alike.some((other) => other !== pair && (other.from === pair.from || other.to === pair.to)),
    );
  });
  return [...moved, ...reworded];
}

function groupUnpaired(
  gone: readonly string[],
  came: readonly string[],
  pairs: readonly TestPair[],
  keyOf: KeyOf,
): [string[], string[]][] {
  const groups = new Map<string, [string[], string[]]>();
  const add = (ids: readonly string[], paired: ReadonlySet<string>, side: 0 | 1): void => {
    for (const id of ids.filter((candidate) => !paired.has(candidate))) {
      const key = keyOf(id.split(ID_SEPARATOR));
      const group = groups.get(key) ?? [[], []];
      group[side].push(id);
      groups.set(key, group);
    }
  };
  add(gone, new Set(pairs.map(({ from }) => from)), 0);
  add(came, new Set(pairs.map(({ to }) => to)), 1);
  return [...groups.values()];
}

function areAlike(left: string, right: string): boolean {
  const [leftWords, rightWords] = [wordsOfTitle(left), wordsOfTitle(right)];
  const shared = [...leftWords].filter((word) => rightWords.has(word)).length;
  return (2 * shared) / (leftWords.size + rightWords.size) > 0.5;
}

function wordsOfTitle(id: string): Set<string> {
  return new Set(
    id
      .split(ID_SEPARATOR)
      .at(-1)
      ?.toLowerCase()
      .match(/[\p{L}\p{N}]+/gu),
  );
}
