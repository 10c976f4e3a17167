import { sep } from 'node:path';

/** Whether a path is the folder or lies in it. Both must be real paths. */
export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}
