import { inspect } from 'node:util';
import { CommanderError, type Command } from 'commander';
import { inertText } from './inert-text.ts';
import { EXIT_STATUS } from './output.ts';

/** The one place where errors are caught, whether a command throws them or they come from a timer or a stream. */
export async function runProgram(program: Command): Promise<void> {
  const report = (error: unknown): void => {
    const { verbose } = program.opts<{ verbose?: boolean }>();
    console.error(
      inertText(verbose ? inspect(error, { depth: 5 }) : `error: ${withAdvice(describeError(error))}`),
    );
    process.exitCode = EXIT_STATUS.couldNotWork;
  };
  // Node would print the stack, in colour, and exit 1, which says that a check found something.
  const crash = (error: unknown): void => {
    report(error);
    process.exit();
  };
  process.on('uncaughtException', crash).on('unhandledRejection', crash);
  // A reader that has seen enough, such as `head`, ends neither paid work nor changes its exit status.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') crash(new Error(`The result could not be printed: ${error.message}`));
  });
  process.stderr.on('error', () => undefined);

  try {
    // With no command, Commander would print the help as an error.
    if (process.argv.slice(2).every((word) => word === '--verbose')) program.outputHelp();
    else await program.parseAsync();
  } catch (error) {
    // Commander has printed its own message, and also throws after --help and --version.
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT_STATUS.couldNotWork;
    } else report(error);
  }
}

function describeError(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error);
  // What `using` throws when the clean-up fails too. Its own message names neither cause.
  if ('suppressed' in error && 'error' in error) {
    return `${describeError(error.suppressed)}\nThen the clean-up failed: ${describeError(error.error)}`;
  }
  if ('message' in error && error.message) return String(error.message);
  if (error instanceof AggregateError) return error.errors.map(describeError).join('\n');
  return error instanceof Error
    ? `${error.name}, with no message. --verbose shows where.`
    : inspect(error, { depth: 0 });
}

/** A full disk can stop any write, Node's or git's, and their messages do not say what to do. */
function withAdvice(message: string): string {
  const isFull = /no space left|disk quota exceeded/i.test(message);
  // For a ref, git leaves out the system's reason.
  const mayBeFull = /couldn't write '.*\.lock'/.test(message);
  if (!(isFull || mayBeFull) || message.includes('Free some space')) return message;
  return `${message}\n${isFull ? '' : 'The disk may be full. '}What was stored before is whole. Free some space, also in the temporary folder, and run the command again.`;
}
