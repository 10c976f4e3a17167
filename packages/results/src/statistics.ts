// Student's t at 97.5%, for 1 to 10 degrees of freedom. Above that the series below is within 0.001.
const T_TABLE = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

const FEWEST_EQUAL_VALUES = 10;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function median(values: readonly number[]): number | null {
  const middle = (values.length - 1) / 2;
  const central = values.toSorted((a, b) => a - b).slice(Math.floor(middle), Math.ceil(middle) + 1);
  return central.length === 0 ? null : mean(central);
}

/** The 95% interval of the mean. Null where the values say nothing of their spread. */
export function meanInterval(values: readonly number[]): [low: number, high: number] | null {
  const freedom = values.length - 1;
  if (freedom < 1) return null;
  const centre = mean(values);
  const variance = values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / freedom;
  // A few values that happen to be equal are no proof that there is no spread.
  if (variance < 1e-9 && values.length < FEWEST_EQUAL_VALUES) return null;
  const t = T_TABLE[freedom - 1] ?? 1.96 + 2.3723 / freedom + 2.8225 / freedom ** 2 + 2.556 / freedom ** 3;
  const margin = t * Math.sqrt(variance / values.length);
  return [centre - margin, centre + margin];
}
