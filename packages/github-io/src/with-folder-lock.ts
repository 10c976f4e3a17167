import { openLocalForge } from './local-forge.ts';
import { withForgeLock } from './with-forge-lock.ts';

/** Processes on this machine take turns, by a local forge's lock: a killed holder blocks nobody, and no file is left. */
export function withFolderLock<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  return withForgeLock(openLocalForge(folder), 'folder', work);
}
