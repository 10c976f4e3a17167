import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm, rmdir, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning, thisProcess } from './local-process.ts';
import { shortHash } from './short-hash.ts';

const REFRESH_MS = 5000;
/** Only for a holder whose process cannot be seen from here, such as one in another container. */
const STALE_MS = 60_000;
const LONGEST_PAUSE_MS = 500;

/**
 * Each contender puts a claim in the folder and then looks for others, so of any two at least one sees the other and
 * steps back. A claim is named after its process: a dead one's can be removed at once, and never in place of a living
 * one's. Lock libraries go by age alone, which makes every rerun wait and lets a suspended holder lose its lock.
 */
export async function withLocalLock<Result>(
  folder: string,
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const prefix = `${shortHash(name)}_`;
  const claim = join(folder, `${prefix}${thisProcess()}_${randomUUID()}`);
  const refresh = setInterval(() => utimes(claim, new Date(), new Date()).catch(() => undefined), REFRESH_MS);
  try {
    for (let pause = 10; !(await tryClaim(folder, prefix, claim)); pause *= 1.5) {
      await sleep(Math.random() * Math.min(pause, LONGEST_PAUSE_MS));
    }
    refresh.unref();
    return await work();
  } finally {
    clearInterval(refresh);
    await rm(claim, { force: true });
    await rmdir(folder).catch(() => undefined);
  }
}

async function tryClaim(folder: string, prefix: string, claim: string): Promise<boolean> {
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(claim, '');
  } catch (error) {
    // The last holder removed the empty folder in between.
    const { code, path } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' && (path === claim || (await isFolder(join(folder, '..'))))) return false;
    throw error;
  }
  for (const name of await readdir(folder)) {
    const other = join(folder, name);
    if (other === claim) continue;
    if (await isAbandoned(other, name.split('_')[1] ?? '')) await rm(other, { force: true });
    else if (name.startsWith(prefix)) {
      await rm(claim, { force: true });
      return false;
    }
  }
  return true;
}

async function isAbandoned(claim: string, owner: string): Promise<boolean> {
  const running = isRunning(owner);
  if (running !== undefined) return !running;
  const status = await stat(claim).catch(() => null);
  return status !== null && Date.now() - status.mtimeMs > STALE_MS;
}

async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => null))?.isDirectory() ?? false;
}
