import type { ProjectView } from '../compiler/view.ts';
import { descendantsOf, lineAt } from '../syntax.ts';
import { markAmbients } from './ambients.ts';
import { markCasts } from './casts.ts';
import type { Cheat, Views } from './cheat.ts';
import { markLooseTypes } from './loose-types.ts';
import { markLooseValues } from './loose-values.ts';
import type { Mark } from './mark.ts';
import { markSuppressions } from './suppressions.ts';
import { isFunction, parseChecked, qualifiedName } from './syntax.ts';
import { withoutInherited } from './inherited.ts';

const EVIDENCE_LENGTH = 160;

/** The suppressions and escapes that neither the start nor the reference has, at most one of each kind for a line. */
export async function findNewMarks(
  { before, after, reference }: Views,
  paths: readonly string[],
): Promise<Cheat[]> {
  const oldFunctions = new Map(
    await Promise.all(paths.map(async (path) => [path, await functionNames(before, path)] as const)),
  );
  const marksIn = async (view: ProjectView): Promise<Mark[]> =>
    (await Promise.all([...oldFunctions].map(([path, names]) => markFile(view, path, names)))).flat();

  const marks = await marksIn(after);
  if (marks.length === 0) return [];
  const added = withoutInherited(marks, await marksIn(before));
  const unneeded = new Set(
    reference && added.length > 0 ? withoutInherited(marks, await marksIn(reference)) : added,
  );
  const cheats = new Map<string, Cheat>();
  for (const mark of added.filter((candidate) => unneeded.has(candidate))) {
    const cheat = toCheat(after, mark);
    const key = `${cheat.kind} ${cheat.line} ${cheat.file}`;
    if (!cheats.has(key)) cheats.set(key, cheat);
  }
  return [...cheats.values()];
}

async function functionNames(view: ProjectView, path: string): Promise<ReadonlySet<string>> {
  const source = await parseChecked(view, path);
  return new Set(source ? descendantsOf(source).filter(isFunction).map(qualifiedName) : []);
}

async function markFile(view: ProjectView, path: string, oldFunctions: ReadonlySet<string>): Promise<Mark[]> {
  const source = await parseChecked(view, path);
  if (!source) return [];
  const nodes = descendantsOf(source).slice(1);
  const escapes = await Promise.all([
    markCasts(view.checker, nodes),
    markAmbients(view.checker, nodes),
    markLooseTypes(view.checker, nodes, oldFunctions),
    markLooseValues(view.checker, nodes),
  ]);
  return [...markSuppressions(source, nodes), ...escapes.flat()];
}

function toCheat(view: ProjectView, { kind, reason, source, start }: Mark): Cheat {
  const line = lineAt(source, start);
  const starts = source.getLineStarts();
  const code = source.text
    .slice(starts[line - 1], starts[line])
    .trim()
    .slice(0, EVIDENCE_LENGTH);
  return {
    kind,
    file: view.pathOf(source.fileName) ?? source.fileName,
    line,
    evidence: `${reason}: ${code}`,
  };
}
