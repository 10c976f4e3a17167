// Comparing every pair takes quadratic time, so of a long list only the two ends are compared.
const COMPARED_AT_EACH_END = 200;

/**
 * Positive if the values mostly rise, and negative if they mostly fall. The steps from one to the next decide where
 * they clearly agree, which a batch of late rows does not upset. Otherwise every pair has a vote, because a row that
 * loses votes at one end gains them at the other, and so can be added without turning the result.
 */
export function trendOf(values: readonly string[]): number {
  const steps = sum(values.map((value, index) => compare(values[index - 1] ?? value, value)));
  if (Math.abs(steps) >= values.length / 2) return steps;

  const ends = values.filter((_, index) => Math.min(index, values.length - 1 - index) < COMPARED_AT_EACH_END);
  const pairs = sum(
    ends.flatMap((value, index) => ends.slice(0, index).map((earlier) => compare(earlier, value))),
  );
  return pairs || steps || compare(values[0] ?? '', values.at(-1) ?? '');
}

function compare(earlier: string, later: string): number {
  return Number(later > earlier) - Number(later < earlier);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
