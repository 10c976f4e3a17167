import { basename } from 'node:path';

/** npm silently leaves some files out of a package, such as links and `.npmrc`, and renames a `.gitignore` as it installs. */
export function findDropped(built: readonly string[], packed: readonly string[]): string[] {
  return built
    .filter((path) => !packed.includes(path) || basename(path) === '.gitignore')
    .map((path) => `npm would leave out ${path}. Store it under another name, or write it from code.`);
}
