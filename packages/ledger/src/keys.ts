import { parseDate, possibleOrders, type DateOrder } from './dates.ts';

export interface KeyMatch {
  readonly index: number;
  /** False if the match depends on whether the dates put the day or the month first. */
  readonly isCertain: boolean;
}

/** The keys that are the same as `key`: the same text, or the same date in any spelling. */
export function findKey(keys: readonly string[], key: string, dateOrder: DateOrder | undefined): KeyMatch[] {
  const readings = identifyKeys([...keys, key], dateOrder);
  return keys.flatMap((_, index) => {
    const agreeing = readings.filter((reading) => reading[index] === reading.at(-1)).length;
    return agreeing === 0 ? [] : { index, isCertain: agreeing === readings.length };
  });
}

/** For each key, the first one before it that is the same, if there is one. */
export function findRepeats(
  keys: readonly string[],
  dateOrder: DateOrder | undefined,
): (KeyMatch | undefined)[] {
  const readings = identifyKeys(keys, dateOrder).map(firstIndexes);
  return keys.map((_, index) => {
    const earlier = readings.map((reading) => reading[index] ?? index).filter((first) => first < index);
    if (earlier.length === 0) return undefined;
    return { index: Math.min(...earlier), isCertain: earlier.length === readings.length };
  });
}

/** The keys with their dates as YYYY-MM-DD, once for each way in which the dates can be read. */
function identifyKeys(keys: readonly string[], dateOrder: DateOrder | undefined): string[][] {
  return possibleOrders(keys, dateOrder).map((order) => keys.map((key) => parseDate(key, order) ?? key));
}

function firstIndexes(values: readonly string[]): number[] {
  const firsts = new Map(values.map((value, index) => [value, index] as const).toReversed());
  return values.map((value, index) => firsts.get(value) ?? index);
}
