import { relative } from 'node:path';
import { stampFiles } from './file-stamps.ts';

/** Where no sandbox keeps an agent from the files that trials share, a change to them is at least found. */
export interface SharedFilesGuard {
  /** Call it before a trial. What it gives tells, after the trial, which file was changed meanwhile. */
  watch(): Promise<(options: { readonly isConfined: boolean }) => Promise<string | undefined>>;
}

interface SharedFiles {
  /** The agents' copy of the project and the library, which `restore` makes anew. */
  readonly forAgents: string;
  readonly restore: () => Promise<void>;
  /** What the grader reads, and the user's own installed packages. */
  readonly irreplaceable: readonly string[];
}

export function guardSharedFiles({ forAgents, restore, irreplaceable }: SharedFiles): SharedFilesGuard {
  const findSpoiled = stampFiles(irreplaceable);
  let findChangeInCopy = stampFiles([forAgents]);
  let restoring: Promise<void> | undefined;
  const changes: string[] = [];

  const inspect = async (): Promise<void> => {
    const spoiled = findSpoiled();
    if (spoiled !== undefined) {
      throw new Error(
        `${spoiled} changed while an agent was at work, so no grade could be trusted. If it is one of your installed packages, install them again. Then run again: finished trials are kept.`,
      );
    }
    const changed = restoring ? undefined : findChangeInCopy();
    if (changed !== undefined) {
      changes.push(relative(forAgents, changed));
      restoring = restore().then(() => {
        findChangeInCopy = stampFiles([forAgents]);
        restoring = undefined;
      });
    }
    await restoring;
  };

  return {
    async watch() {
      await restoring;
      const seen = changes.length;
      return async ({ isConfined }) => {
        if (!isConfined) await inspect();
        // Any trial that overlapped the change may have read it.
        return changes[seen];
      };
    },
  };
}
