import { copyFileSync, lstatSync, mkdirSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { StoredTrial } from '@vibegate/results';

const SCREENSHOTS = 'screenshots';

/** From `from/ID/screenshots` to `to/ID/screenshots`. No link is followed, since a shard comes from where agents ran. */
export function copyScreenshots(trials: readonly StoredTrial[], from: string, to: string): void {
  const statsOf = (...parts: string[]): Stats | undefined =>
    lstatSync(join(from, ...parts), { throwIfNoEntry: false });
  for (const { id, rendering } of trials) {
    if (!rendering || !statsOf(id)?.isDirectory() || !statsOf(id, SCREENSHOTS)?.isDirectory()) continue;
    for (const name of rendering.screenshots) {
      if (!/^[\w-]+\.png$/.test(name) || !statsOf(id, SCREENSHOTS, name)?.isFile()) continue;
      mkdirSync(join(to, id, SCREENSHOTS), { recursive: true });
      copyFileSync(join(from, id, SCREENSHOTS, name), join(to, id, SCREENSHOTS, name));
    }
  }
}
