import type { Generation } from '@vibegate/typecheck-bench';
import type { Command } from 'commander';
import { addCommand } from '../cli/command-line.ts';
import { count } from '../cli/format-text.ts';
import { parseCount } from '../night/flags.ts';
import { createOutput } from '../cli/output.ts';

interface GenerateFlags {
  readonly out: string;
  readonly count: number;
  readonly seed: string;
  readonly tsconfig?: string;
  readonly test?: string;
  readonly sandbox: boolean;
}

export function addGenerateCommand(bench: Command): void {
  addCommand(
    bench,
    'generate',
    'Make repair tasks from a TypeScript project, by seeded mutation of a copy.',
    `. --out ../tasks --count 100 --seed 1 --test 'npm test'`,
  )
    .argument('<project>', "the project's folder, with its packages installed")
    .requiredOption('--out <folder>', 'a new or empty folder outside the project')
    .option('--count <number>', 'how many tasks to make', parseCount, 20)
    .option('--seed <text>', 'the same seed gives the same tasks', '1')
    .option('--tsconfig <file>', "from the project's root (default: tsconfig.json)")
    .option('--test <command>', 'a command that passes on the original, to be the hidden test')
    .option('--no-sandbox', 'try that command unconfined, for a bench whose config opens the sandbox')
    .action(async (project: string, flags: GenerateFlags, command: Command) => {
      const { generateTasks } = await import('@vibegate/typecheck-bench');
      // `bench` has a `--json` of its own, and takes the flag first.
      const output = createOutput(command.optsWithGlobals());
      const sandbox = { mode: flags.sandbox ? 'auto' : 'off' } as const;
      const generation = await generateTasks({ ...flags, project, sandbox, log: output.log });
      const ending = generation.tasks.length < generation.requested ? 'found' : 'done';
      output.result({ out: flags.out, ...generation }, describe(generation, flags), ending);
    });
}

function describe({ tasks, requested, tried }: Generation, { out, test }: GenerateFlags): string {
  const distant = tasks.filter(({ file, anchor }) => file !== anchor.file).length;
  const files = new Set(tasks.map(({ file }) => file)).size;
  const lines = [
    `Made ${count(tasks.length, 'task')} in ${out}, from ${count(files, 'file')}. Fixes outside the anchor's file: ${distant}.`,
    `  Kinds: ${tally(tasks.map(({ kind }) => kind))}`,
    `  Locality: ${tally(tasks.map(({ locality }) => locality))}`,
    `  Obviousness: ${tally(tasks.map(({ obviousness }) => obviousness))}`,
  ];
  if (tasks.length < requested) {
    lines.push(
      `Only ${tasks.length} of the ${requested} could be made, from ${count(tried, 'mutation')} tried: too few fail outside their own file, as half of the tasks must.`,
    );
  }
  if (test === undefined) {
    lines.push('With no --test, a repair is unverified unless it emits the same JavaScript as the original.');
  }
  return lines.join('\n');
}

function tally(values: readonly string[]): string {
  return [...new Set(values)]
    .toSorted()
    .map((value) => `${value} ${values.filter((other) => other === value).length}`)
    .join(', ');
}
