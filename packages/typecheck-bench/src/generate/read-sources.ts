import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceFile, StringLiteralLikeNode } from 'typescript/ast';
import type { ProjectView } from '../compiler/view.ts';

export interface Source {
  readonly path: string;
  readonly tree: SourceFile;
  /** The byte order mark that the tree's text leaves out, if the file has one. */
  readonly mark: string;
  readonly words: ReadonlySet<string>;
  /** The project's files that it imports. */
  readonly imports: readonly string[];
  /** It declares something that other files use without importing it. */
  readonly isGlobal: boolean;
  /** Its path leads through a symbolic link, so a task's files do not hold it under that path. */
  readonly isLinked: boolean;
}

export type Sources = ReadonlyMap<string, Source>;

export async function readSources(view: ProjectView): Promise<Sources> {
  const sources = new Map<string, Source>();
  for (const path of view.paths) {
    const tree = await view.parse(path);
    if (!tree) throw new Error(`The compiler lists ${path}, but did not parse it.`);
    const resolved = await Promise.all(
      tree.imports.map((specifier) =>
        view.program.getResolvedModuleFromModuleSpecifier(specifier as StringLiteralLikeNode, tree.fileName),
      ),
    );
    sources.set(path, {
      path,
      tree,
      mark: view.read(path)?.startsWith('\uFEFF') ? '\uFEFF' : '',
      words: new Set(wordsOf(tree.text)),
      imports: resolved.flatMap((module) => (module && view.pathOf(module.resolvedFileName)) ?? []),
      isGlobal: !tree.externalModuleIndicator || tree.moduleAugmentations.length > 0,
      isLinked: realpathSync(join(view.folder, path)) !== join(view.folder, path),
    });
  }
  return sources;
}

export function wordsOf(text: string): string[] {
  return text.match(/[\p{ID_Continue}$]+/gu) ?? [];
}

/** The other files in which a change to this one could cause an error. */
export function findDependents(sources: Sources, source: Source): Source[] {
  const others = [...sources.values()].filter((other) => other !== source);
  const reached = new Set([source]);
  for (const { path, isGlobal } of reached) {
    if (isGlobal && !path.endsWith('.json')) return others;
    for (const other of others) if (other.imports.includes(path)) reached.add(other);
  }
  return others.filter((other) => reached.has(other));
}
