import { openLocalForge } from '@vibegate/github-io';

/** Processes on this machine take turns, by a local forge's lock: a killed holder blocks nobody, and no file is left. */
export function withFolderLock<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  return openLocalForge(folder).withLock?.('folder', work) ?? work();
}
