import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { buildCli } from './build-cli.ts';
import { readManifest, ROOT } from './workspace.ts';

/** What npm packs beside the build. `prepare.js` is there because the manifest names it. */
const AS_THEY_ARE = ['package.json', 'README.md', 'LICENSE', 'packaging/vibegate.js', 'packaging/prepare.js'];

/** Gives the tarball's path. It is put together elsewhere, so no earlier build can get into it. */
export async function packCli(destination: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'vibegate-pack-'));
  try {
    for (const path of AS_THEY_ARE) cpSync(join(ROOT, path), join(folder, path));
    await buildCli(folder);
    mkdirSync(destination, { recursive: true });
    await execa('npm', ['pack', '--pack-destination', destination], { cwd: folder });
    const { name, version } = readManifest(folder);
    return join(destination, `${name}-${version}.tgz`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
