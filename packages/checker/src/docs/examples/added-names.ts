import * as ast from 'typescript/ast';
import { nameOf, nodesOf } from '../../code/file-index.ts';
import { ancestors } from '../../code/syntax.ts';
import { belongsTo } from '../../library/library-package.ts';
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

export function findOwnWords(file: ast.SourceFile): string[] {
  const keys = nodesOf(file).filter(ast.isPropertyAssignment);
  return [...keys.flatMap((key) => nameOf(key)?.text ?? []), ...findAddedNames(file)];
}

/** Whether code names a package such as `@lib/x`, `lib-x` or `lib/plugin/x`, other than the library itself. */
export function mentionsPlugin(library: string, code: string): boolean {
  const stem = (/^@(.*)\//.exec(library)?.[1] ?? library).toLowerCase();
  const words = code.match(/@[\w.-]+\/[\w./-]+|(?<=(?:from|import|require\()\s*['"])[\w./-]+/g) ?? [];
  return words.some((word) =>
    belongsTo(library, word) ? /plugin/.test(word) : word.toLowerCase().includes(stem),
  );
}
