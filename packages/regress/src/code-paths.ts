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
  const { testFiles = [] } = settings;
  const isNamedAsTest = matcher([...USUAL_TEST_FILES, ...testFiles]);
  const isTakenOut = matcher(testFiles.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  const isTest = (path: string): boolean =>
    isNamedAsTest(path) || (isInTestFolder(path, files) && !isTakenOut(path));
  const others = [isTest, harnessMatcher(settings), matcher(settings.ignore)];
  return paths.filter((path) => !others.some((matches) => matches(path)));
}

/** Below the top of a package these are ordinary names for code, as in src/spec. */
function isInTestFolder(path: string, files: Snapshot): boolean {
  const folders = path.split('/').slice(0, -1);
  const startsPackage = (depth: number): boolean =>
    depth === 0 || MANIFESTS.some((manifest) => files.has([...folders.slice(0, depth), manifest].join('/')));
  return folders.some((folder, depth) => TEST_FOLDERS.has(folder) && startsPackage(depth));
}
