import { harnessMatcher, matcher } from './scope.ts';
import type { RegressSettings } from './settings.ts';
import type { Snapshot } from './state.ts';

const USUAL_TEST_FILES = [
  '**/*.{test,spec}.*',
  '**/{test_*.py,*_test.*}',
  '**/{__tests__,__snapshots__,__mocks__}',
];
const TEST_FOLDERS = new Set(['test', 'tests', 'spec']);
const MANIFESTS = ['package.json', 'pyproject.toml'];

/** The paths that are neither tests, nor the harness, nor ignored. `files` shows where packages start. */
export function findCodePaths(
  settings: RegressSettings,
  paths: readonly string[],
  files: Snapshot,
): string[] {
  const isTest = testMatcher(settings, files);
  const others = [isTest, harnessMatcher(settings), matcher(settings.ignore)];
  return paths.filter((path) => !others.some((matches) => matches(path)));
}

/** The paths that decide what the suite checks. `files` says whether a path exists, to show where packages start. */
export function findSuitePaths(
  settings: RegressSettings,
  paths: readonly string[],
  files: Pick<ReadonlySet<string>, 'has'>,
): { readonly tests: string[]; readonly harness: string[] } {
  return {
    tests: paths.filter(testMatcher(settings, files)),
    harness: paths.filter((path) => harnessMatcher(settings)(path)),
  };
}

function testMatcher(
  { testFiles = [] }: RegressSettings,
  files: Pick<Snapshot, 'has'>,
): (path: string) => boolean {
  const isNamedAsTest = matcher([...USUAL_TEST_FILES, ...testFiles]);
  const isTakenOut = matcher(testFiles.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  return (path) => isNamedAsTest(path) || (isInTestFolder(path, files) && !isTakenOut(path));
}

/** Below the top of a package these are ordinary names for code, as in src/spec. */
function isInTestFolder(path: string, files: Pick<Snapshot, 'has'>): boolean {
  const folders = path.split('/').slice(0, -1);
  const startsPackage = (depth: number): boolean =>
    depth === 0 || MANIFESTS.some((manifest) => files.has([...folders.slice(0, depth), manifest].join('/')));
  return folders.some((folder, depth) => TEST_FOLDERS.has(folder) && startsPackage(depth));
}
