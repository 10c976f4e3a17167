import type { DebuggerSettings } from '@vibegate/debugger';
import { choosePolicy } from '../gate/choose-policy.ts';
import type { PolicyFlags } from '../gate/policy-flags.ts';
import type { LoadedConfig } from '../config/load-config.ts';
import { assertKnown } from '../cli/suggest.ts';
import type { CapFlags, PlanFlags } from './flags.ts';

/** The settings of every step that starts agents. The Debugger keeps all the prompts, to search a fix for each. */
export function withGateFlags({ settings }: LoadedConfig, flags: PolicyFlags & CapFlags): DebuggerSettings {
  const caps = {
    trials: flags.maxTrials ?? settings.caps?.trials,
    cost: flags.maxCost ?? settings.caps?.cost,
  };
  return { ...settings, caps, policy: choosePolicy(flags, settings.policy) };
}

export function withPlanFlags(config: LoadedConfig, flags: PlanFlags & CapFlags): DebuggerSettings {
  const { maxTrials, maxCost, prompts: ids } = flags;
  const settings = withGateFlags(config, { maxTrials, maxCost });
  assertKnown(
    ['prompt', 'prompts'],
    ids ?? [],
    settings.prompts.map(({ id }) => id),
  );
  // Prompts that are asked for by name are not thinned out by the config's sample.
  const size = flags.sample ?? (ids ? undefined : settings.sample?.size);
  return {
    ...settings,
    prompts: settings.prompts.filter(({ id }) => ids?.includes(id) ?? true),
    sample: size === undefined ? undefined : { size, seed: flags.seed ?? config.seed },
    repetitions: flags.repetitions ?? settings.repetitions,
    persona: flags.persona ?? settings.persona,
  };
}
