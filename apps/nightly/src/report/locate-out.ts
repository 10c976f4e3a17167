import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** A browser goes by the name's ending, and a slip must not overwrite the results that the page is made from. */
export function locateOut(out: string): string {
  const refusal = (problem: string): Error =>
    new Error(`Expected --out to name an .html file, such as report.html, but ${problem}.`);
  if (!/\.html?$/i.test(out)) throw refusal(`got "${out}"`);
  const file = resolve(out);
  let nearest = file;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  const isFolder = statSync(nearest).isDirectory();
  if (nearest === file && isFolder) throw refusal(`${file} is a folder`);
  if (nearest !== file && !isFolder) throw refusal(`${nearest} is a file, and cannot hold it`);
  return file;
}
