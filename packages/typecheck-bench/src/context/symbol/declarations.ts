import { isShorthandPropertyAssignment, isSourceFile, type Node } from 'typescript/ast';
import type { NodeHandle, Symbol as CompilerSymbol, Type } from 'typescript/async';
import type { ProjectView } from '../../compiler/view.ts';
import { followAliases } from '../aliases.ts';
import { namesIn } from '../../syntax.ts';

const TYPE_DEPTH = 3;

/** Where the names in these nodes are declared, through imports, leaving out what the nodes declare themselves. A broken import stands for its name. */
export async function declarationsUsedIn(view: ProjectView, nodes: readonly Node[]): Promise<Node[]> {
  const { checker } = view;
  const names = nodes.flatMap(namesIn);
  if (names.length === 0) return [];
  const shorthands = names.map(({ parent }) => parent).filter(isShorthandPropertyAssignment);
  const symbols = await Promise.all([
    checker.getSymbolAtLocation(names),
    ...shorthands.map((node) => checker.getShorthandAssignmentValueSymbol(node)),
  ]);
  const chains = await Promise.all(
    [...new Set(symbols.flat())].map((symbol) => followAliases(checker, symbol)),
  );
  const found = await declarationsOf(
    view,
    chains.map((chain) => chain.findLast(({ declarations }) => declarations.length > 0)),
  );
  return found.filter((declaration) => !nodes.some((node) => holds(node, declaration)));
}

/** The project's declarations that make up a type: its own, its parts', and those that hold its properties. */
export async function declarationsOfType(
  view: ProjectView,
  type: Type | undefined,
  depth = TYPE_DEPTH,
): Promise<Node[]> {
  if (!type || depth === 0) return [];
  const [symbol, alias, parts, properties] = await Promise.all([
    type.getSymbol(),
    type.getAliasSymbol(),
    partsOf(view, type),
    type.isObjectType() ? type.getProperties() : [],
  ]);
  const [own, members, ...ofParts] = await Promise.all([
    declarationsOf(view, [alias, symbol]),
    declarationsOf(view, properties),
    ...parts.map((part) => declarationsOfType(view, part, depth - 1)),
  ]);
  const holders = members.map(({ parent }) => parent).filter((node) => !isSourceFile(node));
  return [...new Set([...own, ...holders, ...ofParts.flat()])];
}

export async function declarationsOf(
  view: ProjectView,
  symbols: readonly (CompilerSymbol | undefined)[],
): Promise<Node[]> {
  return resolveOwn(
    view,
    symbols.flatMap((symbol) => symbol?.declarations ?? []),
  );
}

export async function resolveOwn(
  view: ProjectView,
  handles: readonly (NodeHandle | undefined)[],
): Promise<Node[]> {
  const own = handles.filter((handle) => handle && view.pathOf(handle.path) !== undefined);
  const nodes = await Promise.all(own.map((handle) => handle?.resolve(view.program.getProject())));
  return [...new Set(nodes)].filter((node) => node !== undefined).filter((node) => !isSourceFile(node));
}

function holds(outer: Node, inner: Node): boolean {
  return outer.getSourceFile() === inner.getSourceFile() && outer.pos <= inner.pos && inner.end <= outer.end;
}

async function partsOf({ checker }: ProjectView, type: Type): Promise<Type[]> {
  const parts = await Promise.all([
    type.getAliasTypeArguments(),
    type.isUnionType() || type.isIntersectionType() ? type.getTypes() : [],
    type.isTypeReference() ? checker.getTypeArguments(type) : [],
    type.isTypeParameter() ? checker.getBaseConstraintOfType(type) : [],
  ]);
  return parts.flat().filter((part) => part !== undefined);
}
