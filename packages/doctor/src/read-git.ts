import { execa } from 'execa';

/** Asks git with the user's own settings, which decide what is ignored or changed. It does not even refresh the index. */
export async function readGit(folder: string, args: readonly string[]): Promise<string[]> {
  // A git hook sets these, and they would point the call at another repository.
  const env = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined, LC_ALL: 'C' };
  const settings = ['--no-optional-locks', '-c', 'core.fsmonitor=false', '-c', 'color.ui=false'];
  const result = await execa('git', [...settings, ...args], {
    cwd: folder,
    env,
    stdin: 'ignore',
    reject: false,
  });
  // Status 1 is a plain "no" or "none", as from grep and check-ignore.
  if (result.failed && result.exitCode !== 1) {
    throw new Error(`git ${args[0]} failed: ${result.stderr || result.originalMessage}`);
  }
  return result.stdout.split(args.includes('-z') ? '\0' : '\n').filter(Boolean);
}
