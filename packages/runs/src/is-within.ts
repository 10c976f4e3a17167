/** Whether a path is the folder or lies inside it. Both are absolute and normalised. */
export function isWithin(path: string, folder: string): boolean {
  return (
    folder === '/' ||
    (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'))
  );
}
