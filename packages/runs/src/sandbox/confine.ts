import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isWithin } from '../is-within.ts';
import type { Environment } from '../processes/command-environment.ts';
import { STATUS_FD, type Confinement } from './bubblewrap.ts';
import { ETC_PARTS, etcCopy } from './etc-copy.ts';
import { mountArguments, type Mount } from './mount-arguments.ts';
import { systemPaths } from './system-paths.ts';
import { tracePath, type Link, type TracedPath } from './trace-path.ts';

interface Place {
  readonly cwd: string;
  readonly env: Environment;
  /** An empty folder to show as `/tmp`. */
  readonly tmp: string | undefined;
}

const FLAGS = [
  ['--unshare-pid', '--unshare-ipc', '--new-session', '--die-with-parent'],
  ['--cap-drop', 'ALL', '--json-status-fd', String(STATUS_FD)],
].flat();

/** The program and arguments that run a command inside bubblewrap. */
export function confine(argv: readonly string[], confinement: Confinement, place: Place): string[] {
  const { mounts, links } = planMounts(confinement, place);
  return [
    ...confinement.bubblewrap,
    ...FLAGS,
    ...mountArguments(mounts, links),
    '--chdir',
    place.cwd,
    '--',
    ...argv,
  ];
}

function planMounts(confinement: Confinement, { env, tmp }: Place): { mounts: Mount[]; links: Link[] } {
  const { settings, ownFolders, othersFolders = [], isTrusted = () => true } = confinement;
  const { readable = [], writable = [], hidden = [], seesMachine = false } = settings;
  const links: Link[] = [];
  const show = (kind: 'system' | 'readable' | 'writable', at: TracedPath, from = at): Mount[] => {
    if (!from.exists || ![...at.links, ...from.links].every(isTrusted)) return [];
    links.push(...at.links);
    return [{ kind, path: at.real, source: from.real }];
  };

  const system = seesMachine ? [] : systemPaths(env, ownFolders).filter(({ real }) => !isInEtcCopy(real));
  const shown = [
    ...system.flatMap((path) => show('system', path)),
    ...readable.flatMap((entry) => (typeof entry === 'string' ? show('readable', tracePath(entry)) : [])),
    ...[...writable, ...ownFolders].flatMap((path) => show('writable', tracePath(path))),
    ...readable.flatMap((entry) =>
      typeof entry === 'string' ? [] : show('readable', tracePath(entry.path), tracePath(entry.from)),
    ),
  ];
  const hide = (written: string): Mount[] => {
    const { real } = tracePath(written);
    const elsewhere = shown.flatMap(({ path, source }) =>
      source !== undefined && source !== path && isWithin(real, source)
        ? join(path, relative(source, real))
        : [],
    );
    return [real, ...elsewhere].map((path) => ({ kind: 'hidden', path }));
  };

  const mounts: Mount[] = [
    ...(seesMachine ? [] : othersFolders.flatMap(hide)),
    ...(seesMachine ? [{ kind: 'writable', path: '/', source: '/' } as const] : etcMounts(shown, links)),
    ...kernelMounts(),
    ...(tmp === undefined
      ? []
      : ['/tmp', '/dev/shm'].map((path) => ({ kind: 'writable', path, source: tmp }) as const)),
    ...shown,
    ...hidden.flatMap(hide),
  ];
  return { mounts, links };
}

function kernelMounts(): Mount[] {
  const mounts: Mount[] = [
    { kind: 'dev', path: '/dev' },
    { kind: 'proc', path: '/proc' },
  ];
  // Root needs no capability to change the kernel's settings, and bubblewrap leaves them writable.
  if (process.geteuid?.() === 0) mounts.push({ kind: 'readable', path: '/proc/sys', source: '/proc/sys' });
  return mounts;
}

function etcMounts(shown: readonly Mount[], links: readonly Link[]): Mount[] {
  const source = etcCopy();
  const needsRoom = [...shown, ...links].some(({ path }) => isWithin(path, '/etc') && !isInEtcCopy(path));
  if (!needsRoom) return [{ kind: 'readable', path: '/etc', source }];
  // Nothing can be added to a read-only folder, so its parts are shown one by one.
  return ETC_PARTS.filter((part) => existsSync(join(source, part))).map((part) => ({
    kind: 'readable',
    path: join('/etc', part),
    source: join(source, part),
  }));
}

function isInEtcCopy(path: string): boolean {
  return (
    path.startsWith('/etc/') &&
    ETC_PARTS.some((part) => isWithin(path, `/etc/${part}`)) &&
    existsSync(join(etcCopy(), relative('/etc', path)))
  );
}
