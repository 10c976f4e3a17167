import { InvalidArgumentError } from 'commander';

/** Reads `0.5`, `1/2` or `50%`. */
export function parseRate(text: string): number {
  const [, amount, percent, whole] = /^(\d+\.?\d*|\.\d+)(?:(%)|\/(\d+))?$/.exec(text.trim()) ?? [];
  const rate = Number(amount) / (percent ? 100 : Number(whole ?? 1));
  if (rate <= 1) return rate;
  throw new InvalidArgumentError('Expected a rate from 0 to 1, such as 0.5, 2/3 or 40%.');
}
