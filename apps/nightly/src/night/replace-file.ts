import { rename, writeFile } from 'node:fs/promises';

/** A kill leaves the old text or the new, never a part. */
export async function replaceFile(file: string, text: string): Promise<void> {
  await writeFile(`${file}.part`, text);
  await rename(`${file}.part`, file);
}
