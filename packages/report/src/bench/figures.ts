import type { BenchRun } from '@vibegate/results';
import type { Child } from 'hastscript';
import { notMeasured, type Tone } from '../html/parts.ts';

type Figure = number | null | undefined;

export function wholeNumber(value: Figure): Child {
  return known(value, (amount) => Math.round(amount).toLocaleString('en-US'));
}

export function seconds(milliseconds: Figure): Child {
  return known(milliseconds, (amount) => `${(amount / 1000).toFixed(amount < 10_000 ? 2 : 0)} s`);
}

/** A repair can cost a fraction of a cent. */
export function smallDollars(value: Figure): Child {
  return known(value, (amount) => `$${amount.toFixed(amount < 1 ? 4 : 2)}`);
}

export function known(value: Figure, format: (amount: number) => string): Child {
  return typeof value === 'number' ? format(value) : notMeasured('unknown');
}

/** As in the pass rate, a run counts only if it was completed. */
export function describeRun({
  outcome,
  passed,
  verification,
}: BenchRun): readonly [label: string, tone: Tone] {
  if (outcome !== 'completed') return [outcome, 'unknown'];
  if (passed) return ['passed', 'good'];
  return verification.behaviour === 'unverified' ? ['unverified', 'warning'] : ['failed', 'bad'];
}
