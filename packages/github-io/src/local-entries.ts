import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { FORMAT_VERSION, refuseNewer } from './format-version.ts';
import { parseMeta, readText } from './local-files.ts';
import type { Draft } from './local-writes.ts';

/**
 * The local forge keeps each issue, pull request and comment as a numbered folder: `body.md` for people to read,
 * beside `meta.json`. The folder appears by one rename, so an entry is either whole or absent.
 */
export async function createEntry(
  parent: string,
  entry: { readonly meta: object; readonly files: Readonly<Record<string, string>>; readonly after?: number },
  draft: Draft,
): Promise<number> {
  const folder = await draft();
  await mkdir(folder);
  for (const [name, text] of Object.entries({ 'meta.json': formatMeta(entry.meta), ...entry.files })) {
    await writeFile(join(folder, name), text, { flush: true });
  }
  const number = Math.max(entry.after ?? 0, (await listEntries(parent)).at(-1) ?? 0) + 1;
  await mkdir(parent, { recursive: true });
  await rename(folder, join(parent, String(number)));
  return number;
}

export async function listEntries(parent: string): Promise<number[]> {
  const names = existsSync(parent) ? await readdir(parent) : [];
  return names
    .filter((name) => /^\d+$/.test(name))
    .map(Number)
    .toSorted((left, right) => left - right);
}

export async function readEntry<Meta>(
  parent: string,
  number: number,
  schema: z.ZodType<Meta>,
): Promise<Meta & { number: number; body: string; url: string }> {
  const metaFile = join(parent, String(number), 'meta.json');
  const url = join(parent, String(number), 'body.md');
  try {
    const stored: unknown = parseMeta(await readText(metaFile));
    refuseNewer(stored, 'It');
    z.object({ version: z.literal(FORMAT_VERSION, 'Not a format that this Vibegate reads') }).parse(stored);
    return { ...schema.parse(stored), number, body: await readText(url), url };
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new Error(`The local forge's ${metaFile} could not be read:\n${cause}`, { cause: error });
  }
}

export function formatMeta(meta: object): string {
  return `${JSON.stringify({ version: FORMAT_VERSION, ...meta }, null, 2)}\n`;
}
