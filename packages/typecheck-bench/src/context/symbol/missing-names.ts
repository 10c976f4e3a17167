import {
  isExportDeclaration,
  isImportDeclaration,
  isShorthandPropertyAssignment,
  isVariableStatement,
  type Node,
  type SourceFile,
} from 'typescript/ast';
import { SymbolFlags } from 'typescript/async';
import type { ProjectView } from '../../compiler/view.ts';
import { resolveModule } from '../modules.ts';
import { ancestorsOf, isName, namesIn, partOf } from '../../syntax.ts';
import { shareOut, type Lead } from './lead.ts';

/** The checker has no declaration for a name that does not resolve, so this gives the places where one could be. */
export async function missingNameLeads(view: ProjectView, marked: Node): Promise<Lead[]> {
  const link = ancestorsOf(marked).find((node) => partOf(node, 'moduleSpecifier'));
  const specifier = link && partOf(link, 'moduleSpecifier');
  if (link && specifier) {
    const wanted = namesIn(marked === specifier ? link : marked).map(({ text }) => text);
    const modules = await modulesBehind(view, specifier, new Set());
    return searchFor(view, wanted, modules, isExportDeclaration);
  }
  if (
    !isName(marked) ||
    (partOf(marked.parent, 'name') === marked && !isShorthandPropertyAssignment(marked.parent))
  ) {
    return [];
  }
  const symbol = await view.checker.resolveName(marked.text, SymbolFlags.All, marked);
  const isProjectName = symbol?.declarations.some(({ path }) => view.pathOf(path) !== undefined);
  return isProjectName ? [] : searchFor(view, [marked.text], [marked.getSourceFile()], isImportDeclaration);
}

/** The names' declarations elsewhere, the lines that could bring them into these files, and like names in them. */
async function searchFor(
  view: ProjectView,
  wanted: readonly string[],
  homes: readonly SourceFile[],
  isLink: (statement: Node) => boolean,
): Promise<Lead[]> {
  const namesakes = await Promise.all(wanted.map((name) => findNamesakes(view, name)));
  const resemblance = (node: Node): number =>
    Math.max(0, ...declaredNames(node).flatMap((name) => wanted.map((each) => likeness(name, each))));
  return [
    ...shareOut(namesakes.flat(), 1, 'type'),
    ...homes
      .flatMap((home) => [...home.statements])
      .map((node): Lead =>
        isLink(node)
          ? { node, weight: 0.5 + resemblance(node) / 2, reading: 'text' }
          : { node, weight: Math.max(0.1, resemblance(node)), reading: 'type' },
      ),
  ];
}

/** The module, and those that it passes on with `export *`. */
async function modulesBehind(view: ProjectView, specifier: Node, seen: Set<string>): Promise<SourceFile[]> {
  const path = await resolveModule(view, specifier);
  if (path === undefined || seen.has(path)) return [];
  seen.add(path);
  const source = await view.parse(path);
  if (!source) return [];
  const modules = [source];
  for (const { exportClause, moduleSpecifier } of source.statements.filter(isExportDeclaration)) {
    if (!exportClause && moduleSpecifier) modules.push(...(await modulesBehind(view, moduleSpecifier, seen)));
  }
  return modules;
}

/** Top-level declarations of that name, anywhere in the project. */
async function findNamesakes(view: ProjectView, name: string): Promise<Node[]> {
  const declares = new RegExp(
    `\\b(?:function\\*?|class|interface|type|enum|const|let|var|namespace)\\s+${name.replaceAll('$', '\\$')}(?![\\w$])`,
  );
  const sources = await Promise.all(
    view.paths.filter((path) => declares.test(view.read(path) ?? '')).map((path) => view.parse(path)),
  );
  return sources.flatMap(
    (source) =>
      source?.statements.filter((node) => !isImportDeclaration(node) && declaredNames(node).includes(name)) ??
      [],
  );
}

function declaredNames(statement: Node): string[] {
  if (isExportDeclaration(statement) || isImportDeclaration(statement)) {
    return namesIn(statement).map(({ text }) => text);
  }
  const declarations = isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
  return declarations
    .flatMap((node) => partOf(node, 'name') ?? [])
    .flatMap(namesIn)
    .map(({ text }) => text);
}

/** The share of their letter pairs that two names have in common. */
function likeness(one: string, other: string): number {
  const [ours, theirs] = [pairsIn(one), pairsIn(other)];
  return (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size);
}

function pairsIn(name: string): Set<string> {
  const padded = ` ${name.toLowerCase()} `;
  return new Set(
    Array.from({ length: padded.length - 1 }, (_unused, index) => padded.slice(index, index + 2)),
  );
}
