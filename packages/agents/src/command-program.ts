import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { quoteForShell } from '@vibegate/runs';

export interface CommandProgram {
  /** The command line, with the user's script named by its absolute path. */
  readonly line: string;
  /** The files that the sandbox must show for it to start. */
  readonly readable: readonly string[];
  /** A program that is not on the `PATH`, so that only a workspace's `node_modules/.bin` can provide it. */
  readonly fromWorkspace?: string;
}

const SCRIPT_WORD =
  /^(\s*(?:(node|tsx|sh|bash|zsh|python3?)\s+)?)(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;|&<>]+))/;
const PLAIN_WORD = /^(?!-)[\p{L}\p{N}_./@+ -]+$/u;
const SHELL_WORDS = new Set(
  `. alias break builtin case cd command continue declare echo eval exec exit export false for function getopts hash if
  kill let local printf pwd read readonly return select set shift source test time times trap true type typeset ulimit
  umask unalias unset until wait while`.split(/\s+/),
);

/** Finds what a command line starts, and throws if that is sure to fail. What only a shell can tell is left to it. */
export function findProgram(commandLine: string, baseFolder: string, path: string): CommandProgram {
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
    readable: onPath ? [realpathSync(onPath)].filter((real) => real !== onPath) : [],
    fromWorkspace: isAbsent && isCertain ? name : undefined,
  };
  if (interpreter === undefined && name !== undefined) return program;

  // `./my-agent.sh` and `node agent.js` mean the user's file, which is not in the workspace.
  const script = resolve(baseFolder, word);
  if (!existsSync(script)) {
    const isFileName =
      PLAIN_WORD.test(word) && (interpreter === undefined || /\.(\w?[jt]sx?|sh|py)$/.test(word));
    if (isCertain && isFileName && !/^(\.\/)?node_modules\//.test(word)) {
      throw new Error(
        `The agent's program should be ${script}, which does not exist. A relative path starts at ${baseFolder}.`,
      );
    }
    return program;
  }
  if (isCertain && interpreter === undefined && !isExecutable(script)) {
    throw new Error(
      `The agent's program, ${script}, is not an executable file. Run chmod +x on it, or put its interpreter first.`,
    );
  }
  // A folder, as in `node .`, could hold the prompts and what they expect.
  const files = statSync(script).isFile() ? [script, realpathSync(script)] : [];
  return {
    ...program,
    line: lead + quoteForShell(script) + rest,
    readable: [...new Set([...program.readable, ...files])],
  };
}

function findOnPath(name: string, path: string): string | undefined {
  return path
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, name))
    .find(isExecutable);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
