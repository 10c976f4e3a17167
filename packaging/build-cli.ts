import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bundleCode } from './bundle-code.ts';
import { collectLicences } from './collect-licences.ts';
import { declareTypes } from './declare-types.ts';
import { findDrift } from './find-drift.ts';
import { listDataFiles } from './list-data-files.ts';
import { refuse } from './refuse.ts';
import { readWorkspace, ROOT, type Workspace } from './workspace.ts';

const BUILT = 'dist/cli';

/** Writes `dist/cli` in the folder, and gives its files' paths from there. Both ways to install ship what this makes. */
export async function buildCli(packageFolder: string): Promise<string[]> {
  const workspace = readWorkspace(ROOT);
  const data = listDataFiles(workspace);
  const manifests = trimManifests(workspace);
  const [bundle, types] = await Promise.all([
    bundleCode(workspace, [...data, ...manifests.keys()]),
    declareTypes(ROOT),
  ]);
  refuse(findDrift(workspace, bundle));

  const licences = collectLicences([...bundle.thirdParties.keys()].map((folder) => join(ROOT, folder)));
  const texts = new Map([
    ...bundle.files,
    ...manifests,
    // Both kinds of module can import a CommonJS one's types, under any compiler settings.
    ['index.d.cts', types],
    ['index.cjs', '// Only types are exported.\n'],
    ['THIRD-PARTY-LICENCES.txt', licences],
  ]);
  const built = join(packageFolder, BUILT);
  rmSync(built, { recursive: true, force: true });
  for (const path of data) cpSync(join(ROOT, path), join(built, path), { verbatimSymlinks: true });
  for (const [path, text] of texts) {
    mkdirSync(dirname(join(built, path)), { recursive: true });
    writeFileSync(join(built, path), text);
  }
  return [...data, ...texts.keys()].map((path) => `${BUILT}/${path}`);
}

/** The code reads its own version, and the rest would name packages that are not there. */
function trimManifests({ packages }: Workspace): Map<string, string> {
  return new Map(
    packages.map(({ folder, name, version }) => [
      `${folder}/package.json`,
      `${JSON.stringify({ name, version, private: true, type: 'module' })}\n`,
    ]),
  );
}
