import type { Command } from 'commander';
import { addAgentFlags, addCommand, configOption, parseList, readConfig } from '../cli/command-line.ts';
import { addCapFlags } from '../night/flags.ts';
import { createOutput } from '../cli/output.ts';
import type { GateFlags } from './gate-command.ts';
import type { OddsFlags } from './odds-command.ts';
import { parseRate } from './parse-rate.ts';
import { addPolicyFlags, ALL_POLICY_NAMES, IMPROVES_IS_REFUSED, parseNumber } from './policy-flags.ts';

interface CommonFlags {
  readonly config?: string;
  readonly json?: boolean;
}

export function addGateCommands(program: Command): void {
  const gate = addCommand(
    program,
    'gate',
    'Show with fresh agents whether a change between two git refs removes an error.',
    '--prompt login --signature unknown-prop:Banner.tone --before main --after fix-docs',
  )
    .hook('preSubcommand', handOverFlags)
    .option('--prompt <ids>', 'the prompts that show the error, separated by commas (required)', parseList)
    .option('--signature <signature>', 'the error (required)')
    .option('--before <ref>', "the library without the change (default: the config's branch)")
    .option('--after <ref>', 'the library with it (default: only reproduce the error)')
    .option('--target <name>', 'the target (default: the only subject)')
    .option('--watch <ids>', 'other prompts to rerun in search of new errors', parseList)
    .option('--replacement <names>', "exports that the change recommends in place of the error's", parseList)
    .option(
      '--touches <names>',
      'conditions that may differ beside the docs, such as "library types"',
      parseList,
    );
  addCapFlags(addAgentFlags(gate)).addOption(configOption());
  // `gate` reads `--policy` before `odds` does, so it has to let every name through.
  addPolicyFlags(gate, ALL_POLICY_NAMES).action(async (flags: Partial<GateFlags> & CommonFlags) => {
    if (flags.policy === 'improves') throw new Error(IMPROVES_IS_REFUSED);
    const { prompt, signature } = flags;
    // Commander would ask `odds` for these too, were they declared as required.
    if (prompt === undefined || signature === undefined) {
      throw new Error('The gate needs --prompt and --signature. "vibegate gate --help" has an example.');
    }
    const { gateCommand } = await import('./gate-command.ts');
    await gateCommand(await readConfig(flags), { ...flags, prompt, signature }, createOutput(flags));
  });

  const odds = addCommand(
    gate,
    'odds',
    'Measure how often a policy ships a change, by running the gate on simulated trials.',
    '--policy strict --before 2/3 --after 0 --attempts 3',
  )
    .configureHelp({ showGlobalOptions: false })
    .requiredOption('--before <rate>', 'the error rate without the change: 0.5, 2/3 or 40%', parseRate)
    .option('--after <rate>', 'the rate with it (default: the same, a change that does nothing)', parseRate)
    .option(
      '--attempts <n>',
      'changes tried against one reproduction; a night tries 3 (default: 1)',
      parseNumber,
    )
    .option('--prompts <n>', 'how many prompts have the error (default: 1)', parseNumber)
    .option('--simulations <n>', 'how many times to run the gate (default: 20000)', parseNumber)
    .option('--seed <n>', 'the same seed gives the same figures (default: 1)', parseNumber);
  addPolicyFlags(odds, ALL_POLICY_NAMES).action(async (flags: OddsFlags & CommonFlags) => {
    const { oddsCommand } = await import('./odds-command.ts');
    await oddsCommand(flags, createOutput(flags));
  });
}

/** Commander gives a flag that both commands know to `gate`, wherever it stands, but `odds` reads it differently. */
function handOverFlags(gate: Command, subcommand: Command): void {
  const args = gate.options.flatMap((option) => {
    const value: unknown = gate.getOptionValue(option.attributeName());
    if (value === undefined) return [];
    return option.isBoolean() ? `${option.long}` : `${option.long}=${value}`;
  });
  const [stray] = subcommand.parseOptions(args).unknown;
  if (stray !== undefined) subcommand.error(`error: unknown option '${stray}'`);
}
