import leven from 'leven';

const MOST_LISTED = 30;
const SHORTEST_PREFIX = 3;

/** " Did you mean …?", to end a message with, or nothing when no name is close. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const closest = findClosest(typed, known);
  return closest === undefined ? '' : ` Did you mean "${closest}"?`;
}

/** The name that a slip of the hand, another case, or a part left off or added would explain. */
export function findClosest(typed: string, known: readonly string[]): string | undefined {
  const word = simplify(typed);
  const others = known.filter((name) => name !== typed);
  const [slip] = others
    .map((name) => ({ name, slips: countSlips(word, simplify(name)) }))
    .filter(({ name, slips }) => slips <= Math.min(3, Math.max(word.length, simplify(name).length) / 3))
    .toSorted((left, right) => left.slips - right.slips);
  return slip?.name ?? others.find((name) => sharePrefix(word, simplify(name)));
}

export function assertKnown(
  [kind, kinds]: readonly [one: string, many: string],
  typed: readonly string[],
  known: readonly string[],
): void {
  const unknown = typed.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const list = `${known.slice(0, MOST_LISTED).join(', ')}${known.length > MOST_LISTED ? ', …' : '.'}`;
  throw new Error(`There is no ${kind} "${unknown}".${didYouMean(unknown, known)} The ${kinds} are: ${list}`);
}

function simplify(name: string): string {
  return name.toLowerCase().replaceAll(/[\s_-]/g, '');
}

/** Two letters that changed places are one slip, where the edit distance counts two. */
function countSlips(typed: string, name: string): number {
  const distance = leven(typed, name, { maxDistance: 4 });
  return distance === 2 && sortLetters(typed) === sortLetters(name) ? 1 : distance;
}

function sortLetters(word: string): string {
  return [...word].toSorted().join('');
}

function sharePrefix(left: string, right: string): boolean {
  return (
    Math.min(left.length, right.length) >= SHORTEST_PREFIX &&
    (left.startsWith(right) || right.startsWith(left))
  );
}
