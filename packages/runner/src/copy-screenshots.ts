import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { StoredTrial } from '@vibegate/results';
import { replaceFile } from '@vibegate/runs/internal';

const SCREENSHOTS = 'screenshots';

/** From `from/ID/screenshots` to `to/ID/screenshots`. No link is followed, since a shard comes from where agents ran. */
export async function copyScreenshots(
  trials: readonly StoredTrial[],
  from: string,
  to: string,
): Promise<void> {
  const statsOf = (...parts: string[]): Stats | undefined =>
    lstatSync(join(from, ...parts), { throwIfNoEntry: false });
  for (const { id, rendering } of trials) {
    if (!rendering || !statsOf(id)?.isDirectory() || !statsOf(id, SCREENSHOTS)?.isDirectory()) continue;
    for (const name of rendering.screenshots) {
      if (!/^[\w-]+\.png$/.test(name) || !statsOf(id, SCREENSHOTS, name)?.isFile()) continue;
      await replaceFile(join(to, id, SCREENSHOTS, name), readFileSync(join(from, id, SCREENSHOTS, name)));
    }
  }
}
