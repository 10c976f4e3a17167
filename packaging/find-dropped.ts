import { basename } from 'node:path';
import packlist from 'npm-packlist';
import { readManifest } from './workspace.ts';

/** npm silently leaves some files out of a package, such as links and `.npmrc`, and renames a `.gitignore`. */
export async function findDropped(packageFolder: string, paths: readonly string[]): Promise<string[]> {
  // npm-packlist asks for a whole dependency tree, but reads only these fields when nothing is bundled.
  const tree = { path: packageFolder, package: readManifest(packageFolder), isProjectRoot: true };
  const packed = new Set(await packlist(tree as unknown as Parameters<typeof packlist>[0]));
  return paths
    .filter((path) => !packed.has(path) || basename(path) === '.gitignore')
    .map((path) => `npm would leave out ${path}. Store it under another name, or write it from code.`);
}
