import { posix } from 'node:path';
import { isAbsolutePath } from './reported-test.ts';

/** The folders that two reports' paths are taken to start from. Empty where the paths are used as they are. */
export interface Roots {
  readonly before: string;
  readonly after: string;
}

// Enough files to outvote chance, and few enough that thousands named index.test.ts stay quick.
const SAMPLE_SIZE = 16;

/** Works out where each report's checkout was, from the paths of its test files. */
export function findRoots(beforeFiles: readonly string[], afterFiles: readonly string[]): Roots {
  const absolute = [...beforeFiles, ...afterFiles].filter(isAbsolutePath);
  if (absolute.length === 0) return { before: '', after: '' };

  const afterSet = new Set(afterFiles);
  const isOneCheckout = beforeFiles.some((file) => isAbsolutePath(file) && afterSet.has(file));
  const roots = isOneCheckout ? undefined : mostAgreedRoots(beforeFiles, afterFiles);
  const shared = commonFolder(absolute);
  return roots ?? { before: shared, after: shared };
}

/** Each two files of one name vote for the folders that are left when their common ending is taken off. */
function mostAgreedRoots(beforeFiles: readonly string[], afterFiles: readonly string[]): Roots | undefined {
  const afterByName = new Map<string, string[]>();
  for (const file of afterFiles) {
    const name = posix.basename(file);
    if (!afterByName.get(name)?.push(file)) afterByName.set(name, [file]);
  }
  const candidates = beforeFiles.filter((file) => afterByName.has(posix.basename(file)));
  const step = Math.ceil(candidates.length / SAMPLE_SIZE);

  const votes = new Map<string, { roots: Roots; count: number }>();
  for (const before of candidates.filter((_, index) => index % step === 0)) {
    for (const after of afterByName.get(posix.basename(before)) ?? []) {
      if (!isAbsolutePath(before) && !isAbsolutePath(after)) continue;
      const roots = withoutCommonEnding(before, after);
      const key = `${roots.before}\0${roots.after}`;
      votes.set(key, { roots, count: (votes.get(key)?.count ?? 0) + 1 });
    }
  }
  const length = ({ before, after }: Roots): number => before.length + after.length;
  return [...votes.values()].toSorted(
    (left, right) => right.count - left.count || length(left.roots) - length(right.roots),
  )[0]?.roots;
}

function withoutCommonEnding(before: string, after: string): Roots {
  const [left, right] = [before.split('/'), after.split('/')];
  // An absolute path keeps its first folder, as in /app against /home/me/app, so that it has a root to remove.
  const [leftLeast, rightLeast] = [before.startsWith('/') ? 2 : 0, after.startsWith('/') ? 2 : 0];
  while (left.length > leftLeast && right.length > rightLeast && left.at(-1) === right.at(-1)) {
    left.pop();
    right.pop();
  }
  return { before: left.join('/'), after: right.join('/') };
}

function commonFolder(files: readonly string[]): string {
  const folders = files[0]?.split('/').slice(0, -1) ?? [];
  const holdsAll = (folder: string): boolean => files.every((file) => file.startsWith(`${folder}/`));
  while (folders.length > 0 && !holdsAll(folders.join('/'))) folders.pop();
  return folders.join('/');
}
