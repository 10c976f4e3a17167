import { statSync } from 'node:fs';
import { ifPossible } from '../if-possible.ts';
import { isWithin } from '../is-within.ts';
import { type Link } from './trace-path.ts';

/** Every path is real. A `system` mount is read-only, and is left out where something else already shows the path. */
export type Mount =
  | { readonly kind: 'system' | 'readable' | 'writable'; readonly path: string; readonly source: string }
  | { readonly kind: 'proc' | 'dev' | 'hidden'; readonly path: string; readonly source?: undefined };

/** Bubblewrap's arguments for a file system. The deeper path wins, and at one path the later mount. */
export function mountArguments(mounts: readonly Mount[], links: readonly Link[]): string[] {
  const byPath = new Map(mounts.map((mount) => [mount.path, mount]));
  const made: Mount[] = [];
  const coverOf = (path: string): Mount | undefined => made.findLast((mount) => isWithin(path, mount.path));
  const args: string[] = [];
  // What is written to these is held in memory, where no limit counts it.
  const inMemory = byPath.has('/') ? [] : ['/'];

  for (const mount of [...byPath.values()].toSorted((a, b) => a.path.length - b.path.length)) {
    const { kind, path } = mount;
    const cover = coverOf(path);
    const shown = sourceOf(path, cover);
    if (kind === 'hidden') {
      const stats = shown === undefined ? undefined : ifPossible(() => statSync(shown));
      if (!stats) continue;
      args.push(...(stats.isDirectory() ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path]));
      if (stats.isDirectory()) inMemory.push(path);
    } else if (mount.source === undefined) {
      args.push(`--${kind}`, path);
      if (kind === 'dev' && byPath.has('/dev/shm')) inMemory.push(path);
    } else {
      const isCoverWritable = cover?.kind === 'writable';
      if (shown === mount.source && (kind === 'system' || isCoverWritable === (kind === 'writable'))) {
        continue;
      }
      const flag = { system: '--ro-bind-try', readable: '--ro-bind', writable: '--bind' }[mount.kind];
      args.push(flag, mount.source, path);
    }
    made.push(mount);
  }

  for (const [path, target] of new Map(links.map((link) => [link.path, link.target]))) {
    const cover = coverOf(path);
    const isFresh = !cover || cover.kind === 'hidden' || (cover.path === '/tmp' && cover.source !== '/tmp');
    if (isFresh) args.push('--symlink', target, path);
  }
  return [...args, ...inMemory.flatMap((path) => ['--remount-ro', path])];
}

/** The machine's file that a mount shows at a path inside it. */
function sourceOf(path: string, cover: Mount | undefined): string | undefined {
  if (cover?.source === undefined) return undefined;
  return cover.source === cover.path ? path : cover.source + path.slice(cover.path.length);
}
