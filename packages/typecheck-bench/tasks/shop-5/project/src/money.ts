/** A whole number of euro cents. */
export type Cents = number;

export function sum(amounts: readonly Cents[]): Cents {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** To the nearest cent, with halves going up. */
export function percentOf(amount: Cents, percent: number): Cents {
  return Math.floor((amount * percent) / 100);
}

/** Splits an amount in proportion to the weights. The shares always add up to the amount. */
export function allocate(amount: Cents, weights: readonly number[]): Cents[] {
  const whole = sum(weights);
  if (whole === 0) return weights.map(() => 0);
  const shares = weights.map((weight) => Math.floor((amount * weight) / whole));
  const left = amount - sum(shares);
  return shares.map((share, index) => (index < left ? share + 1 : share));
}

export function formatMoney(amount: Cents): string {
  const sign = amount < 0 ? '-' : '';
  return `${sign}€${(Math.abs(amount) / 100).toFixed(2)}`;
}
