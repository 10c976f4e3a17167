import {
  isExportDeclaration,
  isImportDeclaration,
  isVariableStatement,
  type Node,
  type SourceFile,
} from 'typescript/ast';
import type { ProjectView } from '../../compiler/view.ts';
import { followAliases } from '../aliases.ts';
import { ancestorsOf, isName, namesIn, partOf } from '../syntax.ts';
import { shareOut, type Lead } from './lead.ts';

/** The checker has no declaration for a name that does not resolve, so this gives the places where one could be. */
export async function missingNameLeads(view: ProjectView, marked: Node, _message: string): Promise<Lead[]> {
  if (!isName(marked)) return [];
  const specifier = ancestorsOf(marked)
    .map((node) => partOf(node, 'moduleSpecifier'))
    .find(Boolean);
  const isMember = partOf(marked.parent, 'name') === marked && !specifier;
  const chain = await followAliases(view.checker, await view.checker.getSymbolAtLocation(marked));
  if (isMember || (!specifier && chain.some(({ declarations }) => declarations.length > 0))) return [];

  const homes = specifier ? await modulesBehind(view, specifier, new Set()) : [marked.getSourceFile()];
  const statements = homes.flatMap((home) => [...home.statements]);
  const links = statements.filter(specifier ? isExportDeclaration : isImportDeclaration);
  const namesakes = await findNamesakes(view, marked.text);
  return [
    ...shareOut(namesakes, 1, 'type'),
    ...links.map((node): Lead => ({ node, weight: 0.5, reading: 'text' })),
    ...statements.map((node): Lead => ({
      node,
      weight: Math.max(0.1, ...declaredNames(node).map((name) => likeness(name, marked.text))),
      reading: 'type',
    })),
  ];
}

/** The module, and those that it passes on with `export *`. */
async function modulesBehind(view: ProjectView, specifier: Node, seen: Set<string>): Promise<SourceFile[]> {
  const [declaration] = (await view.checker.getSymbolAtLocation(specifier))?.declarations ?? [];
  const path = declaration && view.pathOf(declaration.path);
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
    (source) => source?.statements.filter((node) => declaredNames(node).includes(name)) ?? [],
  );
}

function declaredNames(statement: Node): string[] {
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
