import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { git } from './git.ts';
import type { Draft } from './local-writes.ts';

/** Git holds a lock on a ref for a moment only. */
const STALE_MS = 2000;

export function isBareRepository(folder: string): boolean {
  return ['HEAD', 'objects', 'refs'].every((name) => existsSync(join(folder, name)));
}

/** Makes the repository ready for a push: there, whole, and free of the locks of a git that was killed. */
export async function prepareBareRepository(folder: string, draft: Draft): Promise<void> {
  if (existsSync(folder)) await removeStaleLocks(folder);
  if (isBareRepository(folder)) return;
  // Earlier versions made it in place, and could leave half of one.
  const place = existsSync(folder) ? folder : await draft();
  await mkdir(place, { recursive: true });
  await git(['init', '--quiet', '--bare', '--template=', '--initial-branch=main'], { cwd: place });
  // CI checks out shallow clones, and branches pushed from one are refused without this.
  await git(['config', 'receive.shallowUpdate', 'true'], { cwd: place });
  await rename(place, folder);
}

/** A young lock is given time to go, since a person's git, or one that outlived its parent, may hold it. */
export async function removeStaleLocks(gitFolder: string): Promise<void> {
  const refs = await readdir(join(gitFolder, 'refs'), { recursive: true }).catch(() => []);
  const names = [...(await readdir(gitFolder)), ...refs.map((name) => join('refs', name))];
  for (const lock of names.filter((name) => name.endsWith('.lock')).map((name) => join(gitFolder, name))) {
    const changed = (): Promise<number | undefined> =>
      stat(lock).then(
        ({ mtimeMs }) => mtimeMs,
        () => undefined,
      );
    const seen = await changed();
    if (seen === undefined) continue;
    await sleep(Math.max(0, Math.min(STALE_MS, seen + STALE_MS - Date.now())));
    if ((await changed()) === seen) await rm(lock, { force: true });
  }
}
