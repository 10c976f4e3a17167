import { InvalidArgumentError, Option, type Command } from 'commander';
import { addAgentFlags, addCommand, parseList } from '../cli/command-line.ts';
import { parseConcurrency, parseCount, parseDollars } from '../night/flags.ts';
import { createOutput } from '../cli/output.ts';
import type { BenchFlags } from './bench-command.ts';
import { addGenerateCommand } from './generate-command.ts';

export function addBenchCommands(program: Command): void {
  const bench = addCommand(
    program,
    'bench',
    'Compare how much code an agent must see to repair a compiler error or a failing test.',
    '--agent claude --signal typecheck --max-cost 10',
  ).argument('[config]', 'a bench config, or a folder of tasks (default: the bundled tasks)');
  addAgentFlags(bench)
    .option('--no-agent', 'check the tasks, and give only the figures that need no model')
    .option('--tasks <names>', 'run only these tasks, separated by commas', parseList)
    .option('--strategies <names>', 'some of baseline, naive, adaptive and symbol', parseList)
    .addOption(
      new Option('--signal <name>', 'run only the tasks with this signal').choices(['typecheck', 'test']),
    )
    .option('--repetitions <count>', 'runs of each task under each strategy', parseCount)
    .option('--steps <count>', 'the most agents that one run may start', parseCount)
    .option('--concurrency <count>', 'how many runs go at once', parseConcurrency)
    .option('--timeout-minutes <count>', 'the longest that one agent may take', parseMinutes)
    .option('--max-trials <count>', 'the most agents to start in all', parseCount)
    .option('--max-cost <dollars>', 'the most to spend', parseDollars)
    .option('--fresh', 'start again, where an unfinished bench would be resumed')
    .action(async (config: string | undefined, flags: BenchFlags) => {
      const { benchCommand } = await import('./bench-command.ts');
      await benchCommand(config, flags, createOutput(flags));
    });
  addGenerateCommand(bench);
}

function parseMinutes(text: string): number {
  if (Number(text) > 0 && Number(text) <= 24 * 60) return Number(text);
  throw new InvalidArgumentError('Expected a number of minutes above 0, and at most 1440.');
}
