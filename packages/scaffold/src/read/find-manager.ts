import { posix } from 'node:path';
import type { Manifest } from './manifest.ts';

export interface Manager {
  readonly name: (typeof LOCKFILES)[number][0];
  /** From the manifest's `packageManager`. */
  readonly version: string | undefined;
  /** Only a committed lockfile is in a fresh checkout. */
  readonly hasLockfile: boolean;
  /** Yarn 2 and later, whose flags differ. */
  readonly isBerry: boolean;
}

const LOCKFILES = [
  ['pnpm', ['pnpm-lock.yaml']],
  ['yarn', ['yarn.lock']],
  ['bun', ['bun.lock', 'bun.lockb']],
  ['npm', ['package-lock.json', 'npm-shrinkwrap.json']],
] as const;

export function findManager(
  folder: string,
  manifest: Manifest | undefined,
  { committed, files }: { readonly committed: ReadonlySet<string>; readonly files: ReadonlySet<string> },
): Manager {
  const [, declared, version] = /^(\w+)@(\d[\w.-]*)/.exec(manifest?.packageManager ?? '') ?? [];
  const has = (paths: ReadonlySet<string>, names: readonly string[]): boolean =>
    names.some((name) => paths.has(posix.join(folder, name)));
  const [name, lockfiles] =
    LOCKFILES.find(([each]) => each === declared) ??
    LOCKFILES.find(([, names]) => has(committed, names)) ??
    (has(files, ['pnpm-workspace.yaml']) ? LOCKFILES[0] : undefined) ??
    LOCKFILES.find(([, names]) => has(files, names)) ??
    LOCKFILES[3];
  return {
    name,
    version: name === declared ? version : undefined,
    hasLockfile: has(committed, lockfiles),
    isBerry: name === 'yarn' && (version ? !version.startsWith('1.') : has(files, ['.yarnrc.yml'])),
  };
}
