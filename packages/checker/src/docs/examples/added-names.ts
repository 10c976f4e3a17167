import * as ast from 'typescript/ast';
import { nameOf, nodesOf } from '../../code/file-index.ts';
import { ancestors } from '../../code/syntax.ts';
import { isAssignedTo } from './example-names.ts';

const ADDS_BY_NAME = /(?:^|\.)(?:decorate|define|extend|mixin|add(?:Method|Property))\w*$/;

/** The members that an example gives to some object: by assigning, by augmenting a module, or as `decorate('name')`. */
export function findAddedNames(file: ast.SourceFile): string[] {
  return nodesOf(file).flatMap((node) => {
    if (ast.isPropertyAccessExpression(node)) return isAssignedTo(node) ? node.name.text : [];
    if (ast.isCallExpression(node) && ADDS_BY_NAME.test(node.expression.getText())) {
      return [...node.arguments].filter(ast.isStringLiteral).map(({ text }) => text);
    }
    const isAugmenting =
      !ast.isSourceFile(node.parent) &&
      ast.isInterfaceDeclaration(node.parent) &&
      ancestors(node).some(ast.isModuleDeclaration);
    return isAugmenting ? (nameOf(node)?.text ?? []) : [];
  });
}
