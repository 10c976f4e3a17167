import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { redactForPublishing } from '@vibegate/github-io/internal';
import { parseShard, SHARD_FILE } from '@vibegate/results/internal';
import { replaceFile } from '@vibegate/runs/internal';

/** A shard leaves its machine as an artifact, which others can read, before any forge has redacted it. */
export async function redactShard(folder: string, secrets: readonly string[] | undefined): Promise<void> {
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    // Rewritten as text, a screenshot would be ruined.
    if (!entry.isFile() || entry.name.endsWith('.png')) continue;
    const file = join(entry.parentPath, entry.name);
    const text = await readFile(file, 'utf8');
    const redacted = redactForPublishing(text, secrets);
    if (redacted !== text) await replaceFile(file, redacted);
  }
  await removeRevealingScreenshots(folder);
}

/** A picture cannot be redacted, and would show what was taken out of the code. */
async function removeRevealingScreenshots(folder: string): Promise<void> {
  const file = join(folder, SHARD_FILE);
  const { files } = parseShard(await readFile(file, 'utf8'), file);
  for (const [id, code] of Object.entries(files)) {
    if (!Object.values(code).some((text) => text.includes('[redacted]'))) continue;
    await rm(join(folder, 'trials', id, 'screenshots'), { recursive: true, force: true });
  }
}
