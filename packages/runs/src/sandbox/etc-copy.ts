import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { ifPossible } from '../if-possible.ts';
import { isWithin } from '../is-within.ts';
import { createTemporaryFolder } from '../temporary-folder.ts';

// These change when the machine moves to another network.
const NETWORK_PARTS = ['resolv.conf', 'hosts'];

/** The parts of `/etc` that programs, name look-ups, user look-ups and TLS need. */
export const ETC_PARTS = [
  ['alternatives', 'ld.so.cache', 'localtime', 'timezone', 'os-release', 'fonts', 'mime.types'],
  [...NETWORK_PARTS, 'nsswitch.conf', 'host.conf', 'gai.conf', 'services', 'protocols'],
  ['passwd', 'group'],
  ['ssl/certs', 'ssl/cert.pem', 'ssl/ca-bundle.pem', 'ssl/openssl.cnf', 'ca-certificates/extracted'],
  ['pki/tls/certs', 'pki/tls/cert.pem', 'pki/tls/openssl.cnf', 'pki/ca-trust/extracted', 'crypto-policies'],
].flat();

const REFRESH_MS = 5000;
const READABLE_BY_ALL = 0o004;

let copy: { readonly folder: string; refreshedAt: number } | undefined;

/** A folder with those parts, made once. One mount for all of them saves a fair part of a short trial's cost. */
export function etcCopy(): string {
  if (!copy || !existsSync(copy.folder)) {
    const folder = join(createTemporaryFolder().path, 'etc');
    mkdirSync(folder);
    for (const part of ETC_PARTS) copyPart(part, join(folder, part));
    copy = { folder, refreshedAt: performance.now() };
  } else if (performance.now() - copy.refreshedAt > REFRESH_MS) {
    copy.refreshedAt = performance.now();
    for (const part of NETWORK_PARTS) refresh(part, copy.folder);
  }
  return copy.folder;
}

function refresh(part: string, folder: string): void {
  const [current, copied] = ['/etc', folder].map((etc) =>
    ifPossible(() => readFileSync(join(etc, part), 'utf8')),
  );
  if (current === copied) return;
  const fresh = join(folder, '..', part);
  copyPart(part, fresh);
  if (existsSync(fresh)) renameSync(fresh, join(folder, part));
}

/** A part that is a link is followed, unless it leads into `/usr`: the time zone is known by its link's text. */
function copyPart(part: string, destination: string): void {
  const source = ifPossible(() => realpathSync.native(join('/etc', part)));
  if (source === undefined) return;
  mkdirSync(dirname(destination), { recursive: true });
  if (isWithin(source, '/usr')) symlinkSync(source, destination);
  else copyPublic(source, destination);
}

// Root could read more, such as a private key kept among the certificates.
function copyPublic(source: string, destination: string): void {
  const stats = ifPossible(() => lstatSync(source));
  if (!stats || (stats.mode & READABLE_BY_ALL) === 0) return;
  if (stats.isSymbolicLink()) symlinkSync(readlinkSync(source), destination);
  else if (stats.isFile()) writeFileSync(destination, readFileSync(source), { mode: stats.mode });
  else if (stats.isDirectory()) {
    mkdirSync(destination);
    for (const name of readdirSync(source)) copyPublic(join(source, name), join(destination, name));
  }
}
