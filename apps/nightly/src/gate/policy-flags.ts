import { InvalidArgumentError, Option, type Command } from 'commander';

export const POLICY_NAMES = ['classic', 'strict', 'once'] as const;
export const ALL_POLICY_NAMES = [...POLICY_NAMES, 'improves'] as const;

export const IMPROVES_IS_REFUSED = `The improves policy only makes an error rarer, and a docs repair must remove its error. Choose one of: ${POLICY_NAMES.join(', ')}.`;

export interface PolicyFlags {
  readonly policy?: (typeof ALL_POLICY_NAMES)[number];
  readonly beforeTrials?: number;
  readonly sightings?: number;
  readonly afterTrials?: number;
  readonly spareTrials?: number;
  readonly maxAfterTrials?: number;
  readonly significance?: number;
}

export function addPolicyFlags(
  command: Command,
  names: readonly string[] = POLICY_NAMES,
  fallback = 'classic',
): Command {
  return command
    .optionsGroup("The gate's policy:")
    .addOption(policyOption(names, fallback))
    .option('--before-trials <n>', 'trials of each prompt in which to see the error', parseNumber)
    .option('--sightings <n>', 'in how many of those it must be seen', parseNumber)
    .option('--after-trials <n>', 'trials of each prompt that must be clean after', parseNumber)
    .option('--spare-trials <n>', 'replacements for trials that crash or hit a limit', parseNumber)
    .option('--max-after-trials <n>', 'strict: the most trials after the change', parseNumber)
    .option('--significance <p>', 'strict: what the Fisher test must reach', parseNumber)
    .optionsGroup('Options:');
}

function policyOption(names: readonly string[], fallback: string): Option {
  const option = new Option('--policy <name>', `how much evidence it takes (default: ${fallback})`).choices(
    names,
  );
  const parseChoice = option.parseArg;
  return option.argParser((name, previous) => {
    if (name === 'improves' && !names.includes(name)) throw new InvalidArgumentError(IMPROVES_IS_REFUSED);
    return parseChoice?.(name, previous);
  });
}

/** Only the form is checked here: the gate knows which values make sense. */
export function parseNumber(text: string): number {
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Expected a number.');
}
