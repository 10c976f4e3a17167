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
  /** And those that import it. */
  readonly importers: readonly string[];
  /** It declares something that other files use without importing it. */
  readonly isGlobal: boolean;
  /** Its path leads through a symbolic link, so a task's files do not hold it under that path. */
  readonly isLinked: boolean;
}

export type Sources = ReadonlyMap<string, Source>;

export async function readSources(view: ProjectView): Promise<Sources> {
  const sources = new Map<string, Source>();
  const importers = new Map(view.paths.map((path): [string, string[]] => [path, []]));
  for (const path of view.paths) {
    const tree = await view.parse(path);
    if (!tree) throw new Error(`The compiler lists ${path}, but did not parse it.`);
    const resolved = await Promise.all(
      tree.imports.map((specifier) =>
        view.program.getResolvedModuleFromModuleSpecifier(specifier as StringLiteralLikeNode, tree.fileName),
      ),
    );
    const imports = resolved.flatMap((module) => (module && view.pathOf(module.resolvedFileName)) ?? []);
    for (const other of imports) importers.get(other)?.push(path);
    sources.set(path, {
      path,
      tree,
      mark: view.read(path)?.startsWith('\uFEFF') ? '\uFEFF' : '',
      words: new Set(wordsOf(tree.text)),
      imports,
      importers: importers.get(path) ?? [],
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
  for (const { path, isGlobal, importers } of reached) {
    if (isGlobal && !path.endsWith('.json')) return others;
    for (const importer of importers) reached.add(sources.get(importer) ?? source);
  }
  return others.filter((other) => reached.has(other));
}
