import type { ParsedAttempt } from '@vibegate/checker';
import * as ast from 'typescript/ast';
import { findElements, type Element } from './elements.ts';
import { nameOf } from './expressions.ts';
import { flatten, type Tree } from './tree.ts';

export interface Located {
  readonly tree: Tree;
  readonly node: ast.Node;
}

/** All of an attempt's scripts. */
export interface Code {
  readonly trees: readonly Tree[];
  readonly elements: readonly Element[];
  elementAt(node: ast.Node): Element | undefined;
  /** What the attempt itself declares under a name: the function, or the variable's value. */
  definitionOf(name: string, use: Located): Located | undefined;
  /** The variable, parameter, part of a pattern or function that a name refers to. */
  declarationOf(name: string, use: Located): Located | undefined;
  /** Whether a name is declared at the top of a file, or imported. */
  isModuleLevel(name: string, use: Located): boolean;
}

/** A declaration and the span of its scope, which is slow to read from the tree for every use. */
interface Declared {
  readonly at: Located;
  readonly start: number;
  readonly end: number;
  readonly isAtTop: boolean;
}

export function readCode(sources: ParsedAttempt['sources']): Code {
  const trees = sources
    .filter(({ file }) => !file.isDeclarationFile)
    .map(({ path, file }) => flatten(path, file))
    .toSorted((left, right) => (left.path < right.path ? -1 : 1));
  const elements = trees.flatMap(findElements);
  const byNode = new Map(elements.map((element) => [element.node, element]));
  const declarations = new Map<string, Declared[]>();
  for (const tree of trees) {
    for (const node of tree.nodes) {
      const name = declaresValue(node) ? nameOf(node) : undefined;
      if (name === undefined) continue;
      const known = declarations.get(name) ?? [];
      const scope = scopeOf(node);
      known.push({ at: { tree, node }, start: scope.pos, end: scope.end, isAtTop: ast.isSourceFile(scope) });
      declarations.set(name, known);
    }
  }
  return {
    trees,
    elements,
    elementAt: (node) => byNode.get(node),
    definitionOf: (name, use) => valueOf(findDeclaration(declarations.get(name) ?? [], use)),
    declarationOf: (name, use) => findDeclaration(declarations.get(name) ?? [], use),
    isModuleLevel(name, use) {
      const found = findDeclaration(declarations.get(name) ?? [], use);
      return found ? ast.isSourceFile(scopeOf(found.node)) : name !== 'undefined';
    },
  };
}

function declaresValue(node: ast.Node): boolean {
  return (
    ast.isVariableDeclaration(node) ||
    ast.isFunctionDeclaration(node) ||
    ast.isClassDeclaration(node) ||
    ast.isParameterDeclaration(node) ||
    ast.isBindingElement(node)
  );
}

/** The innermost declaration in scope, or else one at the top of another file, which an import may lead to. */
function findDeclaration(candidates: readonly Declared[], use: Located): Located | undefined {
  const { pos, end } = use.node;
  const [innermost] = candidates
    .filter((each) => each.at.tree === use.tree && each.start <= pos && end <= each.end)
    .toSorted((left, right) => right.start - left.start || left.end - right.end);
  return (innermost ?? candidates.find(({ isAtTop }) => isAtTop))?.at;
}

function valueOf(found: Located | undefined): Located | undefined {
  if (!found || ast.isParameterDeclaration(found.node) || ast.isBindingElement(found.node)) return undefined;
  const node = ast.isVariableDeclaration(found.node) ? found.node.initializer : found.node;
  return node && { tree: found.tree, node };
}

function scopeOf(declaration: ast.Node): ast.Node {
  let scope = declaration.parent;
  while (declaresPart(scope) || ast.isVariableDeclarationList(scope) || ast.isVariableStatement(scope)) {
    scope = scope.parent;
  }
  return scope;
}

function declaresPart(node: ast.Node): boolean {
  return (
    ast.isObjectBindingPattern(node) ||
    ast.isArrayBindingPattern(node) ||
    ast.isBindingElement(node) ||
    ast.isParameterDeclaration(node) ||
    ast.isVariableDeclaration(node)
  );
}
