import { isAbsolute, relative, resolve, sep } from 'node:path';

/** From the project's root, with forward slashes. An installed file starts at `node_modules`, wherever that is linked from. */
export function projectPath(folder: string, location: string): string {
  const path = relative(folder, location).replaceAll(sep, '/');
  const installed = path.lastIndexOf('/node_modules/');
  return installed === -1 ? path : path.slice(installed + 1);
}

export function isOwnPath(path: string): boolean {
  return !isAbsolute(path) && !/^\.\.(?:\/|$)|(?:^|\/)node_modules\//.test(path);
}

export function locate(folder: string, path: string): string {
  const location = resolve(folder, path);
  if (/^\.\.(?:[/\\]|$)/.test(relative(folder, location))) {
    throw new Error(`Expected a path inside the project, but got "${path}".`);
  }
  return location.replaceAll(sep, '/');
}

/** Takes this machine's folders out of compiler text. */
export function withoutLocations(folder: string, text: string): string {
  const prefix = `${folder.replaceAll(sep, '/')}/`;
  // A printed type has its path's non-ASCII characters escaped.
  const escaped = prefix.replaceAll(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`,
  );
  return text
    .replaceAll(prefix, '')
    .replaceAll(escaped, '')
    .replaceAll(/(?<=["'])(?:[A-Za-z]:)?\/[^"'\n]*\/(?=node_modules\/)/g, '');
}
