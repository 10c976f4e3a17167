import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { buildCli } from './build-cli.ts';
import { findDropped } from './find-dropped.ts';
import { refuse } from './refuse.ts';
import { readManifest, ROOT } from './workspace.ts';

interface Packed {
  readonly filename: string;
  readonly files: readonly { readonly path: string }[];
}

const AS_THEY_ARE = ['README.md', 'LICENSE', 'packaging/vibegate.cjs'];
// Package managers ask their users to approve a package that has a `prepare` script, even one that they never run.
const FOR_THE_CHECKOUT = new Set(['scripts', 'devDependencies', 'packageManager']);
const TARBALL = /^vibegate-\d.*\.tgz$/;

/** Gives the tarball's path. It is put together elsewhere, so no earlier build can get into it. */
export async function packCli(destination: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'vibegate-pack-'));
  try {
    for (const path of AS_THEY_ARE) cpSync(join(ROOT, path), join(folder, path));
    const fields = Object.entries(readManifest(ROOT)).filter(([key]) => !FOR_THE_CHECKOUT.has(key));
    writeFileSync(join(folder, 'package.json'), `${JSON.stringify(Object.fromEntries(fields), null, 2)}\n`);
    const built = await buildCli(folder);
    const { filename, files } = await pack(folder);
    const packed = files.map(({ path }) => path);
    refuse(findDropped(built, packed));

    removeTarballs(destination);
    cpSync(join(folder, filename), join(destination, filename));
    return join(destination, filename);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function pack(cwd: string): Promise<Packed> {
  const { stdout } = await execa('npm', ['pack', '--json'], { cwd });
  // A list up to npm 11, and keyed by name from npm 12 on.
  const [packed] = Object.values(JSON.parse(stdout) as Record<string, Packed>);
  if (packed === undefined) {
    throw new Error(`Expected "npm pack" to name a tarball, but it printed ${stdout}`);
  }
  return packed;
}

/** So that `vibegate-*.tgz` never names an earlier version too. */
function removeTarballs(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (TARBALL.test(name)) rmSync(join(folder, name));
}
