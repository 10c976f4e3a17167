import type { Command } from 'commander';
import { addAgentFlags, addCommand, configOption } from '../cli/command-line.ts';
import { addPolicyFlags, ALL_POLICY_NAMES, parseNumber, type PolicyFlags } from '../gate/policy-flags.ts';
import { addCapFlags, parseCount, type CapFlags } from '../night/flags.ts';
import type { AgentFlags } from '../agent/open-agent.ts';
import { createOutput } from '../cli/output.ts';

export interface TuneFlags extends AgentFlags, CapFlags, PolicyFlags {
  readonly guide?: string;
  readonly block?: readonly string[];
  readonly generator?: string;
  readonly sources?: readonly string[];
  readonly generated?: string;
  readonly project?: string;
  readonly library?: string;
  readonly docs?: string;
  readonly task?: readonly string[];
  readonly tasks?: string;
  readonly heldOut?: readonly string[];
  readonly threshold?: number;
  readonly maxIterations?: number;
  readonly evaluator: boolean;
  readonly fresh?: boolean;
  readonly apply?: boolean;
  readonly write?: boolean;
  readonly config?: string;
  readonly json?: boolean;
}

const EXAMPLE = `--guide AGENTS.md --project starter --library my-ui --docs 'npx my-ui' \\
    --task 'forms: Build a sign-in page' --held-out 'Build a list of orders' --agent claude`;

export function addTuneCommand(program: Command): void {
  const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
  const command = addCommand(
    program,
    'tune',
    'Improve the agent guide until fresh agents use the library well.',
    EXAMPLE,
  )
    .optionsGroup('The guide:')
    .option('--guide <file>', 'the file that holds it')
    .option('--block <marks...>', 'the two marks between which it stands in that file')
    .option('--generator <command>', 'or a command that prints it')
    .option('--sources <globs...>', "the generator's files that may be edited")
    .option('--generated <file>', 'where the generator writes it, if it does not print it')
    .optionsGroup('The work:')
    .option('--project <dir>', 'the starter project, with a tsconfig.json (default: this folder)')
    .option('--library <package>', 'the library')
    .option('--docs <command>', 'its docs command, run in the project')
    .option(
      '--task <text>',
      'a task, which may start with its category and a colon; repeat for more',
      collect,
    )
    .option('--tasks <file>', 'a JSON or YAML file of tasks')
    .option('--held-out <text>', 'a task that the tuner never sees; repeat for more', collect)
    .option('--threshold <score>', 'what every builder must score (default: 95)', parseNumber)
    .option('--max-iterations <count>', 'for each task (default: 50)', parseCount)
    .option('--no-evaluator', 'score by the rules alone')
    .optionsGroup('Options:')
    .option('--apply', 'write the edits that were kept to your own files')
    .option('--write', 'file the issues that were drafted for the docs')
    .option('--fresh', 'begin again, and resume nothing')
    .addOption(configOption());
  addPolicyFlags(addCapFlags(addAgentFlags(command)), ALL_POLICY_NAMES, 'improves').action(
    async (flags: TuneFlags) => {
      const { tuneCommand } = await import('./tune-command.ts');
      await tuneCommand(flags, createOutput(flags));
    },
  );
}
