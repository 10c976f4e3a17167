import { copyFileSync, existsSync, lstatSync, realpathSync } from 'node:fs';
import { join, posix, relative, resolve } from 'node:path';
import { execa } from 'execa';
import type { RegressSettings } from './settings.ts';
import { stateFolderOf, type Snapshot } from './state.ts';
import { withTemporaryFolder } from './temporary-folder.ts';

/**
 * Hashes every file in the repository that git does not ignore, as it is on disk. It works on a copy of the index
 * and writes no objects, so the repository is left as it was, and a later commit, stash or rebase changes nothing.
 */
export function takeSnapshot(settings: RegressSettings): Promise<Snapshot> {
  return withTemporaryFolder(async (folder) => {
    const locations = await git(settings.root, ['rev-parse', '--show-toplevel', '--git-path', 'index']);
    const [top = '', index = ''] = locations.split('\n');
    const root = realpathSync(settings.root);
    const env = { GIT_INDEX_FILE: join(folder, 'index') };
    if (existsSync(resolve(root, index))) copyFileSync(resolve(root, index), env.GIT_INDEX_FILE);

    // Asked of the real index: git needs its time of writing to notice an edit made in the same instant.
    const listed = await git(top, ['ls-files', '-z', '--modified', '--others', '--exclude-standard']);
    const stale = listed.split('\0').filter((path) => path !== '');
    const updateIndex = async (flags: readonly string[], paths: readonly string[]): Promise<void> => {
      if (paths.length === 0) return;
      await git(top, ['update-index', ...flags, '-z', '--stdin'], { env, input: `${paths.join('\0')}\0` });
    };
    // Removed first, or git would skip hashing a file whose size and time still match its entry.
    await updateIndex(['--force-remove'], stale);
    await updateIndex(
      ['--add', '--replace', '--info-only'],
      stale.filter((path) => isHashable(join(top, path))),
    );
    const entries = await git(top, ['ls-files', '-z', '--stage'], { env });

    const stateFolder = `${relative(resolve(settings.root), stateFolderOf(settings))}/`;
    const files = [...entries.matchAll(/(\d+ \w+) \d\t([^\0]+)\0/g)].map(
      ([, hash = '', path = '']) => [posix.relative(root, posix.join(top, path)).normalize(), hash] as const,
    );
    return new Map(files.filter(([path]) => !path.startsWith(stateFolder)));
  });
}

/** Adds the files that appeared while the tests ran. They are the tests' own output, and no later edit. */
export async function withTestOutput(settings: RegressSettings, snapshot: Snapshot): Promise<Snapshot> {
  return new Map([...(await takeSnapshot(settings)), ...snapshot]);
}

export function changedPaths(settings: RegressSettings, before: Snapshot, after: Snapshot): string[] {
  const reports = [settings.report, settings.separate?.report].map(
    (report) => report && relative(settings.root, resolve(settings.root, report)),
  );
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path) && !reports.includes(path))
    .toSorted();
}

/** A file, a link or a submodule. A file that was deleted, or that became a folder, is none of them. */
function isHashable(path: string): boolean {
  try {
    return !lstatSync(path).isDirectory() || existsSync(join(path, '.git'));
  } catch {
    return false;
  }
}

async function git(
  cwd: string,
  args: readonly string[],
  options: { readonly env?: Record<string, string>; readonly input?: string } = {},
): Promise<string> {
  const { failed, stdout, stderr, shortMessage } = await execa('git', args, {
    cwd,
    reject: false,
    ...options,
  });
  if (!failed) return stdout;
  throw new Error(
    `git could not list the files in ${cwd}, which must be a folder in a git repository: ${stderr || shortMessage}`,
  );
}
