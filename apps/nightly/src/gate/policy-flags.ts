import { InvalidArgumentError, Option, type Command } from 'commander';

export const POLICY_NAMES = ['classic', 'strict', 'once'] as const;

export interface PolicyFlags {
  readonly policy?: (typeof POLICY_NAMES)[number];
  readonly beforeTrials?: number;
  readonly sightings?: number;
  readonly afterTrials?: number;
  readonly spareTrials?: number;
  readonly maxAfterTrials?: number;
  readonly significance?: number;
}

export function addPolicyFlags(command: Command): Command {
  return command
    .optionsGroup("The gate's policy:")
    .addOption(
      new Option('--policy <name>', 'how much evidence it takes (default: classic)').choices(POLICY_NAMES),
    )
    .option('--before-trials <n>', 'trials of each prompt in which to see the error', parseNumber)
    .option('--sightings <n>', 'in how many of those it must be seen', parseNumber)
    .option('--after-trials <n>', 'trials of each prompt that must be clean after', parseNumber)
    .option('--spare-trials <n>', 'replacements for trials that crash or hit a limit', parseNumber)
    .option('--max-after-trials <n>', 'strict: the most trials after the change', parseNumber)
    .option('--significance <p>', 'strict: what the Fisher test must reach', parseNumber)
    .optionsGroup('Options:');
}

/** Only the form is checked here: the gate knows which values make sense. */
export function parseNumber(text: string): number {
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Expected a number.');
}
