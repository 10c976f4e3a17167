import { inspect } from 'node:util';
import { CommanderError } from 'commander';
import { inertText } from './inert-text.ts';
import { EXIT_STATUS } from './output.ts';
import { createProgram } from './program.ts';

const program = createProgram();
try {
  await program.parseAsync();
} catch (error) {
  // Commander has printed its own message, and also throws after --help and --version.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_STATUS.couldNotWork;
  else {
    const isBrief = error instanceof Error && !program.opts<{ verbose?: boolean }>().verbose;
    console.error(inertText(isBrief ? `error: ${error.message}` : inspect(error)));
    process.exitCode = EXIT_STATUS.couldNotWork;
  }
}
