import { existsSync, readdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { isWithin } from '../is-within.ts';
import { CERTIFICATE_VARIABLES, type Environment } from '../processes/command-environment.ts';
import { tracePath, type TracedPath } from './trace-path.ts';

// Nix and Guix keep every program and library in their store.
const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/nix/store', '/gnu/store'];

/** What the programs in an installation's `bin` need, by a path that identifies it. None is a place for credentials. */
const INSTALLATIONS: Readonly<Record<string, readonly string[]>> = {
  'lib/node_modules': ['lib/node_modules'],
  'conda-meta': ['lib', 'libexec', 'share', 'ssl'],
  Cellar: ['Cellar', 'opt', 'lib', 'share', 'etc/ca-certificates', 'etc/openssl@3/cert.pem'],
  'pyvenv.cfg': ['lib', 'lib64', 'pyvenv.cfg'],
  'libexec/pyenv': ['.'],
  'libexec/rbenv': ['.'],
  'libexec/nodenv': ['.'],
};
const CACHE_MS = 5000;

let cached: { readonly key: string; readonly at: number; readonly paths: readonly TracedPath[] } | undefined;

/** What every sandbox shows read-only, apart from `/etc`: the system's programs, Node, the PATH and certificates. */
export function systemPaths(env: Environment, ownFolders: readonly string[]): readonly TracedPath[] {
  // A command can turn anything in its own folders into a link to elsewhere.
  const listed = (name: string): string[] =>
    (env[name] ?? '')
      .split(delimiter)
      .filter((path) => isAbsolute(path) && !ownFolders.some((folder) => isWithin(path, folder)));
  const programFolders = listed('PATH');
  const certificates = CERTIFICATE_VARIABLES.flatMap(listed);
  const neverShown = [homedir(), tmpdir(), '/tmp', '/home', '/etc', '/var', '/run', '/proc', '/dev'];

  const key = [...programFolders, '', ...certificates, '', ...neverShown].join('\0');
  if (cached?.key !== key || performance.now() - cached.at > CACHE_MS) {
    const guarded = neverShown.map((path) => tracePath(path).real);
    const paths = [
      ...SYSTEM_FOLDERS,
      ...readdirSync('/').flatMap((name) =>
        name.startsWith('lib') && /^lib(x?\d+)?$/.test(name) ? `/${name}` : [],
      ),
      ...nodeInstallation(),
      ...programFolders.flatMap((folder) => [folder, ...companionsOf(folder)]),
      ...certificates,
    ]
      .map(tracePath)
      .filter(({ real, exists }) => exists && !guarded.some((path) => isWithin(path, real)));
    cached = { key, at: performance.now(), paths };
  }
  return cached.paths;
}

// Not the whole prefix: it may be `~/.local`, and its `etc/npmrc` may hold a token.
function nodeInstallation(): string[] {
  const bin = dirname(process.execPath);
  if (basename(bin) !== 'bin') return [process.execPath];
  return [bin, join(bin, '../lib'), join(bin, '../include'), ...companionsOf(bin)];
}

function companionsOf(programFolder: string): string[] {
  if (!['bin', 'shims'].includes(basename(programFolder))) return [];
  const prefix = dirname(programFolder);
  return Object.entries(INSTALLATIONS).flatMap(([sign, parts]) =>
    existsSync(join(prefix, sign)) ? parts.map((part) => join(prefix, part)) : [],
  );
}
