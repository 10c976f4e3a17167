/** One line of the benchmark's table. */
export interface Measurement {
  readonly name: string;
  readonly milliseconds: number;
  /** How it stands to its baseline or target, in words. */
  readonly note?: string;
  /** Left out for a baseline, which has no target of its own. */
  readonly meetsTarget?: boolean;
}

export async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export async function medianTime(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run += 1) times.push(await time(work));
  return median(times);
}
