import { existsSync } from 'node:fs';
import { devNull } from 'node:os';
import type { Readable } from 'node:stream';
import { execa } from 'execa';

export interface Author {
  readonly name: string;
  readonly email: string;
}

export interface GitOptions {
  readonly cwd: string;
  /** Added to the process's own. An undefined value removes a variable. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly input?: string | Readable;
}

// A user's own git settings must not run code, rewrite bytes or hide files here.
const FIXED_SETTINGS = [
  `core.hooksPath=${devNull}`,
  `core.excludesFile=${devNull}`,
  `core.attributesFile=${devNull}`,
  'core.fsmonitor=false',
  'core.autocrlf=false',
  'safe.bareRepository=all',
  'commit.gpgSign=false',
  'push.gpgSign=false',
  'gc.auto=0',
  'maintenance.auto=false',
].flatMap((setting) => ['-c', setting]);

/** Of one call's output, which may be all the files of a results branch. */
export const MOST_MEGABYTES = 512;

// Set when Vibegate is started from a git hook, where they would point every call at the user's repository.
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX)$/;

/** Returns git's output as it is, final newline included. */
export async function git(args: readonly string[], options: GitOptions): Promise<string> {
  return (await gitBytes(args, options)).toString();
}

export async function gitBytes(args: readonly string[], { cwd, env, input }: GitOptions): Promise<Buffer> {
  const inherited = Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
  const result = await execa('git', [...FIXED_SETTINGS, ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C', ...env },
    extendEnv: false,
    ...(input === undefined ? { stdin: 'ignore' } : { input }),
    encoding: 'buffer',
    maxBuffer: MOST_MEGABYTES * 1e6,
    stripFinalNewline: false,
    reject: false,
  });
  if (!result.failed) return Buffer.from(result.stdout);
  if (result.isMaxBuffer) throw new Error(`git ${args[0]} gave more than the limit of ${MOST_MEGABYTES} MB.`);
  // A folder that is missing gives the same code.
  if (result.code === 'ENOENT' && existsSync(cwd)) {
    throw new Error('Vibegate needs git, which is not on the PATH. Install it, as with `apt install git`.');
  }
  const printed = Buffer.from(result.stderr ?? [])
    .toString()
    .trim();
  throw new Error(`git ${args[0]} failed: ${printed || result.originalMessage || 'it gave no reason'}`);
}

export function authorVariables({ name, email }: Author): Record<string, string> {
  return {
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: email,
  };
}
