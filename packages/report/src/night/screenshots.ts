import { createHash } from 'node:crypto';
import { readdir, readFile, rm, rmdir } from 'node:fs/promises';
import { basename, join, parse } from 'node:path';
import { replaceFile } from '@vibegate/runs/internal';

const MOST_EMBEDDED_BYTES = 6 * 1024 * 1024;
const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const COPY_NAME = /^[\da-f]{20}\.png$/;

export interface Picture {
  readonly src: string;
  readonly width: number;
  readonly height: number;
}

/** By the path that each was read from. One that is gone, or is no PNG, is left out. */
export type Pictures = ReadonlyMap<string, Picture>;

/** Embeds the screenshots in order until the budget is spent, and copies the rest beside the page. A path counts each time it comes. */
export async function placeScreenshots(paths: readonly string[], page: string): Promise<Pictures> {
  const folder = folderBeside(page);
  const pictures = new Map<string, Picture>();
  let total = 0;
  for (const path of new Set(paths)) {
    const bytes = await readFile(path).catch(() => null);
    if (bytes === null || !isPng(bytes)) continue;
    const size = {
      width: bytes.readUInt32BE(PNG_START.length),
      height: bytes.readUInt32BE(PNG_START.length + 4),
    };
    total += bytes.length * paths.filter((each) => each === path).length;
    const src =
      total <= MOST_EMBEDDED_BYTES
        ? `data:image/png;base64,${bytes.toString('base64')}`
        : await copy(bytes, folder);
    pictures.set(path, { src, ...size });
  }
  return pictures;
}

/** Clears away what an earlier page of the same name needed, and no file of anyone else's. */
export async function removeUnusedScreenshots(pictures: Pictures, page: string): Promise<void> {
  const folder = folderBeside(page);
  const used = new Set([...pictures.values()].map(({ src }) => src));
  const names = await readdir(folder).catch((): string[] => []);
  const unused = names.filter((name) => COPY_NAME.test(name) && !used.has(addressOf(folder, name)));
  for (const name of unused) await rm(join(folder, name), { force: true });
  if (unused.length > 0 && unused.length === names.length) await rmdir(folder);
}

function isPng(bytes: Buffer): boolean {
  return bytes.length >= PNG_START.length + 8 && bytes.subarray(0, PNG_START.length).equals(PNG_START);
}

async function copy(bytes: Buffer, folder: string): Promise<string> {
  const name = `${createHash('sha256').update(bytes).digest('hex').slice(0, 20)}.png`;
  await replaceFile(join(folder, name), bytes);
  return addressOf(folder, name);
}

function folderBeside(page: string): string {
  const { dir, name } = parse(page);
  return join(dir, `${name}-screenshots`);
}

function addressOf(folder: string, name: string): string {
  return `${encodeURIComponent(basename(folder))}/${name}`;
}
