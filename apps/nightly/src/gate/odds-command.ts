import { simulateOdds, type Odds, type OddsOptions } from '@vibegate/validation-gate';
import type { Output } from '../cli/output.ts';
import { choosePolicy } from './choose-policy.ts';
import type { PolicyFlags } from './policy-flags.ts';

export type OddsFlags = Omit<OddsOptions, 'policy'> & PolicyFlags;

export async function oddsCommand(flags: OddsFlags, output: Output): Promise<void> {
  const odds = await simulateOdds({ ...flags, policy: choosePolicy(flags) });
  output.result(odds, formatOdds(odds));
}

function formatOdds(odds: Odds): string {
  const { policy, before, after, attempts, prompts, ships, interval, meanTrials, simulations, seed } = odds;
  const setting = `${counted(attempts, 'attempt')} on ${counted(prompts, 'prompt')}`;
  return [
    `The ${policy.name} policy, with an error rate of ${percent(before)} before and ${percent(after)} after, and ${setting}:`,
    `  Ships:   ${percent(ships)} of the time (95% interval: ${interval.map(percent).join(' to ')})`,
    `  Trials:  ${meanTrials.toFixed(1)} on average`,
    `From ${counted(simulations, 'simulation')} with seed ${seed}.`,
  ].join('\n');
}

function percent(share: number): string {
  return `${Number((share * 100).toFixed(2))}%`;
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
