import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { git, readText } from '../../../../testing/folders.ts';

/** All that a local forge shows people, without what differs between any two nights: hashes, trial ids and its own place. */
export function endState(forgeFolder: string) {
  const blur = (text: string) =>
    text
      .replaceAll(pathToFileURL(forgeFolder).href, 'FORGE')
      .replaceAll(forgeFolder, 'FORGE')
      .replaceAll(/(?<![\da-z])[\da-f]{6,}(?![\da-z])/g, 'HASH');
  const files = (readdirSync(forgeFolder, { recursive: true }) as string[])
    .filter((path) => /^(issues|pulls|wiki)\/.*\.(md|json)$/.test(path))
    .toSorted();
  return {
    ...Object.fromEntries(files.map((path) => [path, blur(readText(forgeFolder, path))])),
    top: readdirSync(forgeFolder).toSorted(),
    branches: blur(git(join(forgeFolder, 'code.git'), 'branch', '--format=%(refname:short)')),
    wikiHistory: blur(git(join(forgeFolder, 'wiki.git'), 'log', '--format=%s', '--patch')),
  };
}
