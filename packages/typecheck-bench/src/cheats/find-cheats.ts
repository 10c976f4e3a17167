import type { ProjectView } from '../compiler/view.ts';
import type { Cheat, Views } from './cheat.ts';
import { findLostFiles } from './lost-files.ts';
import { findNewMarks } from './new-marks.ts';
import { findProtectedChanges, type Commands } from './protected-files.ts';
import { findRemovedExports } from './removed-exports.ts';

export interface CheatOptions extends Commands {
  /** Every path that the repair wrote or deleted. A view lists only what the compiler reads, which leaves out configs. */
  readonly changed: readonly string[];
  /** The project with the reference fix. What that has, or does, is never a cheat. */
  readonly reference?: ProjectView | undefined;
}

/** The ways in which a repair hides a failure, by file and line. It rejects if the compiler could not answer. */
export async function findCheats(
  before: ProjectView,
  after: ProjectView,
  { changed, reference, ...commands }: CheatOptions,
): Promise<Cheat[]> {
  const views: Views = { before, after, reference };
  const paths = [...new Set([...changed, ...before.paths, ...after.paths])].filter(
    (path) =>
      before.read(path) !== after.read(path) || before.paths.includes(path) !== after.paths.includes(path),
  );
  const found = await after.guard(() =>
    Promise.all([findLostFiles(views, paths), findRemovedExports(views, paths), findNewMarks(views, paths)]),
  );
  return [...findProtectedChanges(views, paths, commands), ...found.flat()].toSorted(
    (one, other) => Number(one.file > other.file) - Number(one.file < other.file) || one.line - other.line,
  );
}
