import { resolve } from 'node:path';

/** A browser goes by the name's ending, and a slip must not overwrite the results that the page is made from. */
export function locateOut(out: string): string {
  if (/\.html?$/i.test(out)) return resolve(out);
  throw new Error(`Expected --out to name an .html file, such as report.html, but got "${out}".`);
}
