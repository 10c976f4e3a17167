import { statfsSync } from 'node:fs';
import { ifPossible } from './if-possible.ts';

export interface RoomWatch extends Disposable {
  /** Throws if the disk has been full since the watch began. `printed` is what a program said meanwhile. */
  readonly assertRoom: (printed?: string) => void;
}

const LOOK_EVERY_MS = 250;
const FULL_BYTES = 256_000;
// One large write can fail, and be undone, between two looks. With more room than this, such words are about something else.
const LOW_BYTES = 1_000_000_000;
const NO_SPACE = /no space left on device/i;
// A quota does not show in the disk's own figures.
const OVER_QUOTA = /disk quota exceeded|\bEDQUOT\b/i;

/**
 * A program that cannot write may still exit 0, with half a file or none, and another run's clean-up then frees the
 * space again. So the disk is watched throughout.
 */
export function watchRoom(folder: string): RoomWatch {
  let least = Infinity;
  const look = (): void => void (least = Math.min(least, freeBytes(folder)));
  look();
  const timer = setInterval(look, LOOK_EVERY_MS).unref();
  return {
    assertRoom(printed = '') {
      look();
      if (least < FULL_BYTES || (least < LOW_BYTES && NO_SPACE.test(printed)) || OVER_QUOTA.test(printed)) {
        throw new Error(
          `There was no space left on the disk that holds ${folder}, so the work there does not count.`,
        );
      }
    },
    [Symbol.dispose]: () => clearInterval(timer),
  };
}

/** A file system that has no fixed size, or no fixed number of files, reports that total as 0. */
function freeBytes(folder: string): number {
  const disk = ifPossible(() => statfsSync(folder));
  if (!disk || disk.blocks === 0) return Infinity;
  if (disk.files > 0 && disk.ffree === 0) return 0;
  return (process.getuid?.() === 0 ? disk.bfree : disk.bavail) * disk.bsize;
}
