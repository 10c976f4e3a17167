import { existsSync, readFileSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { quoteForShell } from '@vibegate/runs/internal';
import { findOnPath, isExecutable, pathsToStart } from './find-program.ts';

export interface CommandProgram {
  /** The command line, with the user's script named by its absolute path. */
  readonly line: string;
  /** The files that the sandbox must show for it to start. */
  readonly readable: readonly string[];
  readonly fromWorkspace?: WorkspaceFile;
  /** The program or script that the line is sure to start. */
  readonly found?: string;
}

/** A program that only a workspace can provide. */
export interface WorkspaceFile {
  readonly path: string;
  /** Where else it was sought. */
  readonly problem: string;
}

export const LARGEST_SCRIPT_BYTES = 5_000_000;
const SCRIPT_WORD =
  /^(\s*(?:(node|tsx|sh|bash|zsh|python3?)\s+)?)(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;|&<>]+))/;
const PLAIN_WORD = /^(?!-)[\p{L}\p{N}_./@+ -]+$/u;
const SCRIPT_NAME = /\.(\w?[jt]sx?|sh|py|rb|pl)$/;
const ABSOLUTE_WORD = /(?<![^\s;|&(])(?:'(\/[^']+)'|"(\/[^"$`]+)"|(\/[^\s'"$`;|&<>)]+))/g;
const SHELL_WORDS = new Set(
  `. alias break builtin case cd command continue declare echo eval exec exit export false for function getopts hash if
  kill let local printf pwd read readonly return select set shift source test time times trap true type typeset ulimit
  umask unalias unset until wait while`.split(/\s+/),
);

/** Finds what a command line starts, and throws if that is sure to fail. What only a shell can tell is left to it. */
export function readCommandLine(commandLine: string, baseFolder: string, path: string): CommandProgram {
  const first = findFirstProgram(commandLine, baseFolder, path);
  // As in `DEBUG=1 node --no-warnings /opt/agent.js`. A data file is not shown, since it could be the prompts.
  const named = [...commandLine.matchAll(ABSOLUTE_WORD)]
    .map(([, single, double, bare]) => single ?? double ?? bare ?? '')
    .filter((file) => isExecutable(file) || (SCRIPT_NAME.test(file) && isFile(file)));
  return { ...first, readable: [...new Set([...first.readable, ...named.flatMap(pathsToStart)])] };
}

function findFirstProgram(commandLine: string, baseFolder: string, path: string): CommandProgram {
  const match = SCRIPT_WORD.exec(commandLine);
  if (!match) return { line: commandLine, readable: [] };
  const [start, lead = '', interpreter, ...quotings] = match;
  const word = quotings.find((each) => each !== undefined) ?? '';
  const rest = commandLine.slice(start.length);
  // In a list of commands, another may make up for the first.
  const isCertain = /^(\s|$)/.test(rest) && !/[;|&\n(]/.test(rest.replaceAll(/'[^']*'|"[^"]*"/g, ''));

  const name = interpreter ?? (word.includes('/') ? undefined : word);
  const onPath = name === undefined ? undefined : findOnPath(name, path);
  const isAbsent = name !== undefined && !onPath && PLAIN_WORD.test(name) && !SHELL_WORDS.has(name);
  const program: CommandProgram = {
    line: commandLine,
    readable: onPath ? pathsToStart(onPath) : [],
    fromWorkspace:
      isAbsent && isCertain
        ? { path: join('node_modules', '.bin', name), problem: `${name} is not on the PATH` }
        : undefined,
  };
  if (interpreter === undefined && name !== undefined) {
    return { ...program, found: isCertain ? onPath : undefined };
  }

  // `./my-agent.sh` and `node agent.js` mean the user's file, which is not in the workspace.
  const script = resolve(baseFolder, word);
  if (!existsSync(script)) {
    const isFileName = PLAIN_WORD.test(word) && (interpreter === undefined || SCRIPT_NAME.test(word));
    if (!isCertain || !isFileName) return program;
    if (isAbsolute(word)) throw new Error(`The agent's program should be ${script}, which does not exist.`);
    // The starter project, or its setup command, may bring it.
    const problem = `${script} does not exist`;
    return { ...program, fromWorkspace: program.fromWorkspace ?? { path: word, problem } };
  }
  if (isCertain && interpreter === undefined && !isExecutable(script)) {
    throw new Error(
      `The agent's program, ${script}, is not an executable file. Run chmod +x on it, or put its interpreter first.`,
    );
  }
  if (isCertain && isFile(script)) assertUnixLines(script, interpreter);
  // A folder, as in `node .`, could hold the prompts and what they expect.
  const files = isFile(script) ? pathsToStart(script) : [];
  return {
    ...program,
    found: isCertain && !isAbsent ? script : undefined,
    line: lead + quoteForShell(script) + rest,
    readable: [...program.readable, ...files],
  };
}

/** The system takes the carriage return for part of a name, and says only that something was not found. */
function assertUnixLines(script: string, interpreter: string | undefined): void {
  if (statSync(script).size > LARGEST_SCRIPT_BYTES) return;
  const firstLine = interpreter === undefined ? /^#!.*\r\n/ : /^.*\r\n/;
  const minds = interpreter === undefined || interpreter.endsWith('sh');
  if (minds && firstLine.test(readFileSync(script, 'latin1'))) {
    throw new Error(
      `The agent's script, ${script}, has Windows line ends (CRLF), so it cannot run. Save it with LF.`,
    );
  }
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
