import { decode, encode } from './encoding.ts';
import { withLock } from './lock.ts';
import { readBytes, writeBytes } from './page-file.ts';

const ATTEMPTS = 10;

/**
 * Applies `edit` to the file's text, again if the file changes meanwhile.
 *
 * The outer lock makes writers take turns, but two can come to hold it: both may take over a stale one at once,
 * and a long parse keeps its holder from refreshing it. So the write has a brief lock of its own, and goes ahead
 * only if the file is still what was read. That also spares what a person saved from an editor during the parse.
 */
export function editFile<Result extends { readonly text: string; readonly changed: boolean }>(
  path: string,
  edit: (text: string) => Result,
): Promise<Result> {
  return withLock(`${path}.lock`, async () => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
      const before = await readBytes(path);
      const { text, encoding } = decode(before);
      const result = edit(text);
      if (!result.changed || (await swapBytes(path, before, encode(result.text, encoding)))) return result;
    }
    throw new Error(
      `Another program changed the file on each of ${ATTEMPTS} attempts. Try again when it is done.`,
    );
  });
}

function swapBytes(path: string, expected: Buffer, bytes: Buffer): Promise<boolean> {
  return withLock(`${path}.write.lock`, async () => {
    if (!expected.equals(await readBytes(path))) return false;
    await writeBytes(path, bytes);
    return true;
  });
}
