interface Proportion {
  readonly errors: number;
  readonly trials: number;
}

/** One-sided: the chance that at least this many of the errors fall before the change, if it made no difference. */
export function fisherTest(before: Proportion, after: Proportion): number {
  const errors = before.errors + after.errors;
  const all = logChoose(before.trials + after.trials, errors);
  let chance = 0;
  for (let inBefore = before.errors; inBefore <= Math.min(errors, before.trials); inBefore++) {
    chance += Math.exp(logChoose(before.trials, inBefore) + logChoose(after.trials, errors - inBefore) - all);
  }
  // Rounded, so that an exact 1/20 reaches a threshold of 0.05.
  return Math.min(1, Number(chance.toPrecision(10)));
}

/** The chance of at least so many errors in so many trials, at a rate strictly between 0 and 1. */
export function chanceOfAtLeast({ errors, trials }: Proportion, rate: number): number {
  let chance = 0;
  for (let seen = errors; seen <= trials; seen++) {
    chance += Math.exp(logChoose(trials, seen) + seen * Math.log(rate) + (trials - seen) * Math.log1p(-rate));
  }
  return chance;
}

/** The chance that a smaller share of the trials after has the error, when each has it half the time on both sides. */
export function chanceOfRarer(beforeTrials: number, afterTrials: number): number {
  const chancesIn = (trials: number): number[] =>
    Array.from({ length: trials + 1 }, (_, errors) =>
      Math.exp(logChoose(trials, errors) - trials * Math.LN2),
    );
  const later = chancesIn(afterTrials);
  let chance = 0;
  for (const [before, ofBefore] of chancesIn(beforeTrials).entries()) {
    for (const [after, ofAfter] of later.entries()) {
      if (after * beforeTrials < before * afterTrials) chance += ofBefore * ofAfter;
    }
  }
  return chance;
}

/** The highest value of a function of a rate that has one peak. */
export function peakOf(chance: (rate: number) => number): number {
  let [low, high] = [0, 1];
  while (high - low > 1e-3) {
    const third = (high - low) / 3;
    if (chance(low + third) < chance(high - third)) low += third;
    else high -= third;
  }
  return chance((low + high) / 2);
}

/** At 95%. Unlike the normal approximation, it stays honest for a share near 0 or 1. */
export function wilsonInterval(hits: number, total: number): [low: number, high: number] {
  const z = 1.96;
  const centre = hits + z ** 2 / 2;
  const spread = z * Math.sqrt((hits * (total - hits)) / total + z ** 2 / 4);
  const scale = total + z ** 2;
  return [Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)];
}

function logChoose(total: number, chosen: number): number {
  let sum = 0;
  for (let index = 1; index <= Math.min(chosen, total - chosen); index++) {
    sum += Math.log((total - index + 1) / index);
  }
  return sum;
}
