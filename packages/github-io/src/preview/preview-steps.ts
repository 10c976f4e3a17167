import { existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Forge } from '../forge.ts';
import { withFolderLock } from '../with-folder-lock.ts';

export interface ForgeSteps {
  forRunner(): Promise<Forge>;
  forDebugger(): Promise<Forge>;
}

/**
 * A preview must show what `--write` would do now, so it may not count an earlier preview's writes as made. The
 * Runner's starts from the real forge alone, and the Debugger's from that and what the last Runner's preview wrote.
 * `open` gives a forge that keeps its previewed writes in the subfolder of that name.
 */
export function withPreviewSteps<Result>(
  folder: string,
  open: (subfolder: 'run' | 'debug') => Promise<Forge>,
  use: (steps: ForgeSteps) => Promise<Result>,
): Promise<Result> {
  const [run, debug] = [join(folder, 'run'), join(folder, 'debug')];
  return withFolderLock(folder, () =>
    use({
      async forRunner() {
        for (const each of [debug, run]) await rm(each, { recursive: true, force: true });
        return open('run');
      },
      async forDebugger() {
        await rm(debug, { recursive: true, force: true });
        if (existsSync(run)) await cp(run, debug, { recursive: true });
        return open('debug');
      },
    }),
  );
}
