import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { redactForPublishing } from '@vibegate/github-io';
import { replaceFile } from '@vibegate/runs';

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
}
