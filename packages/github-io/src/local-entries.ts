import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';

const FORMAT_VERSION = 1;

/**
 * The local forge keeps each issue, pull request and comment as a numbered folder: `body.md` for people to read,
 * beside `meta.json`. The folder appears by one rename, so an entry is either whole or absent.
 */
export async function createEntry(
  parent: string,
  entry: { readonly meta: object; readonly files: Readonly<Record<string, string>>; readonly after?: number },
): Promise<number> {
  await mkdir(parent, { recursive: true });
  const draft = await mkdtemp(join(parent, '.draft-'));
  try {
    await writeFile(join(draft, 'meta.json'), formatMeta(entry.meta));
    for (const [name, text] of Object.entries(entry.files)) await writeFile(join(draft, name), text);
    for (let number = Math.max(entry.after ?? 0, ...(await listEntries(parent))) + 1; ; number += 1) {
      const folder = join(parent, String(number));
      try {
        await rename(draft, folder);
        return number;
      } catch (error) {
        if (!existsSync(folder)) throw error;
      }
    }
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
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
    const stored: unknown = JSON.parse((await readFile(metaFile, 'utf8')).trimStart());
    z.object({ version: z.literal(FORMAT_VERSION, 'Not a format that this Vibegate reads') }).parse(stored);
    return { ...schema.parse(stored), number, body: await readFile(url, 'utf8'), url };
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new Error(`The local forge's ${metaFile} could not be read:\n${cause}`, { cause: error });
  }
}

export function formatMeta(meta: object): string {
  return `${JSON.stringify({ version: FORMAT_VERSION, ...meta }, null, 2)}\n`;
}
