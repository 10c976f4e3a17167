import { existsSync } from 'node:fs';
import { rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { git } from './git.ts';
import { removeStaleLocks } from './local-repository.ts';
import type { Draft } from './local-writes.ts';
import type { RemoteBranch } from './remote-branch.ts';

type Git = (...args: string[]) => Promise<string>;

/** Keeps a readable copy of the wiki. Edits that someone made there are kept, and left for them to merge. */
export async function refreshClone(
  { remote, branch }: RemoteBranch,
  clone: string,
  draft: Draft,
): Promise<void> {
  if (!existsSync(clone)) {
    const folder = await draft();
    await git(['clone', '--quiet', remote, folder], { cwd: remote });
    await rename(folder, clone);
    return;
  }
  const gitFolder = join(clone, '.git');
  const inClone: Git = (...args) => git(args, { cwd: clone, env: { GIT_DIR: gitFolder } });
  // A person works here too, so only this note tells that a lock or a changed file is a killed update's.
  const note = join(gitFolder, 'vibegate-updating');
  try {
    const wasInterrupted = existsSync(note);
    await writeFile(note, '');
    if (wasInterrupted) await removeStaleLocks(gitFolder);
    await inClone('fetch', '--quiet', remote, branch);
    if (wasInterrupted) await finishFiles(clone, inClone);
    await inClone('merge', '--quiet', '--ff-only', 'FETCH_HEAD');
  } catch {
    process.emitWarning(`${clone} has edits of its own, so it was not updated. Commit, pull and push there.`);
  }
  await rm(note, { force: true });
}

/** A killed update leaves a file missing, empty or already new. Any other text in one is a person's. */
async function finishFiles(clone: string, inClone: Git): Promise<void> {
  await inClone('merge-base', '--is-ancestor', 'HEAD', 'FETCH_HEAD');
  const incoming = await inClone('rev-list', '--objects', 'HEAD..FETCH_HEAD');
  const paths = await inClone(
    'diff-tree',
    '-r',
    '-z',
    '--name-only',
    '--diff-filter=d',
    'HEAD',
    'FETCH_HEAD',
  );
  for (const path of paths.split('\0').filter(Boolean)) {
    const size = (await stat(join(clone, path)).catch(() => null))?.size ?? 0;
    if (size === 0 || incoming.includes((await inClone('hash-object', '--', path)).trim())) {
      await inClone('checkout', '--quiet', 'FETCH_HEAD', '--', `:(literal)${path}`);
    }
  }
}
