import { CommanderError } from 'commander';
import { createProgram } from './program.ts';

const COULD_NOT_WORK = 2;

const program = createProgram();
try {
  await program.parseAsync();
} catch (error) {
  // Commander has printed its own message, and also throws after --help and --version.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : COULD_NOT_WORK;
  else {
    const isBrief = error instanceof Error && !program.opts<{ verbose?: boolean }>().verbose;
    console.error(isBrief ? `error: ${error.message}` : error);
    process.exitCode = COULD_NOT_WORK;
  }
}
