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

export function readCode(sources: ParsedAttempt['sources']): Code {
  const trees = sources
    .filter(({ file }) => !file.isDeclarationFile)
    .map(({ path, file }) => flatten(path, file))
    .toSorted((left, right) => (left.path < right.path ? -1 : 1));
  const elements = trees.flatMap(findElements);
  const byNode = new Map(elements.map((element) => [element.node, element]));
  const declarations = new Map<string, Located[]>();
  for (const tree of trees) {
    for (const node of tree.nodes) {
      const name = declaresValue(node) ? nameOf(node) : undefined;
      if (name === undefined) continue;
      const known = declarations.get(name) ?? [];
      known.push({ tree, node });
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
function findDeclaration(candidates: readonly Located[], use: Located): Located | undefined {
  const [innermost] = candidates
    .filter(({ tree }) => tree === use.tree)
    .map((each) => ({ ...each, scope: scopeOf(each.node) }))
    .filter(({ scope }) => scope.pos <= use.node.pos && use.node.end <= scope.end)
    .toSorted((left, right) => right.scope.pos - left.scope.pos || left.scope.end - right.scope.end);
  return innermost ?? candidates.find(({ node }) => ast.isSourceFile(scopeOf(node)));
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
