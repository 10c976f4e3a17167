import { resolvePolicy, type Policy, type PolicyOptions } from '@vibegate/validation-gate';
import type { PolicyFlags } from './policy-flags.ts';

/** Flags override the config. Its counts were chosen for its own policy, so another policy starts from its defaults. */
export function choosePolicy(flags: PolicyFlags, configured?: PolicyOptions): Policy {
  const base = resolvePolicy(configured);
  const { policy: name = base.name, beforeTrials, sightings, afterTrials, spareTrials } = flags;
  const { maxAfterTrials, significance } = flags;
  const counts = { beforeTrials, sightings, afterTrials, spareTrials, maxAfterTrials, significance };
  const given = Object.entries(counts).filter(([, value]) => value !== undefined);
  return resolvePolicy({ ...(name === base.name ? base : { name }), ...Object.fromEntries(given) });
}
