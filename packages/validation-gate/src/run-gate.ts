import { findUnfairness } from './conditions.ts';
import { resolvePolicy } from './policy.ts';
import { assertCases, reproduce, type ReproduceOptions } from './reproduce.ts';
import { untried, validate, type ValidateOptions, type Validation } from './validate.ts';

export interface GateOptions extends ReproduceOptions, Omit<ValidateOptions, 'reproductions' | 'before'> {}

/** `reproduce`, then `validate`, for a change that exists already. An unfair comparison costs no trial at all. */
export async function runGate(options: GateOptions): Promise<Validation[]> {
  const { cases, before, after, touches = [] } = options;
  const policy = resolvePolicy(options.policy);
  assertCases(cases);
  const reason = findUnfairness(before.conditions, after.conditions, touches);
  if (reason === undefined) return validate({ ...options, reproductions: await reproduce(options) });

  const conditions = { ...before.conditions };
  return cases.map(({ signature }) =>
    untried({ signature, verdict: 'inconclusive', reason, conditions, before: [] }, policy, touches),
  );
}
