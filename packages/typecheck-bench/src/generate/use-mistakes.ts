import * as ast from 'typescript/ast';
import { removeItem, removeLines, replace, swap } from './edit.ts';
import type { Mistake, MistakeKinds } from './mistake.ts';
import { otherNames } from './other-names.ts';

/** Mistakes in using something, which mostly fail where they are made. */
export const USE_MISTAKES: MistakeKinds = {
  'undefined-name'(node) {
    if (!ast.isIdentifier(node)) return undefined;
    const { parent } = node;
    const isRead =
      ast.isCallExpression(parent) ||
      ast.isReturnStatement(parent) ||
      (ast.isPropertyAccessExpression(parent) && parent.expression === node);
    if (!isRead) return undefined;
    const { subject, edits } = misname(node);
    const { text } = node.getSourceFile();
    return { subject, edits: edits.filter((edit) => !text.includes(edit.text)) };
  },

  'wrong-member-name'(node) {
    return ast.isPropertyAccessExpression(node) && ast.isIdentifier(node.name)
      ? misname(node.name)
      : undefined;
  },

  // The uses of a default or renamed import do not say what was imported.
  'missing-import'(node) {
    if (!ast.isImportSpecifier(node) || node.propertyName || !ast.isNamedImports(node.parent)) {
      return undefined;
    }
    const { elements, parent: clause } = node.parent;
    const subject = node.name.text;
    if (elements.length > 1) return { subject, edits: removeItem(elements, node) };
    return ast.isImportClause(clause) && !clause.name
      ? { subject, edits: removeLines(clause.parent) }
      : undefined;
  },

  'missing-await'(node) {
    if (!ast.isAwaitExpression(node) || !ast.isCallExpression(node.expression)) return undefined;
    if (ast.isExpressionStatement(node.parent) || ast.isReturnStatement(node.parent)) return undefined;
    // Brackets that no longer had a purpose would mark the place.
    const whole = ast.isParenthesizedExpression(node.parent) ? node.parent : node;
    return { subject: calleeName(node.expression), edits: [replace(whole, node.expression.getText())] };
  },

  'wrong-argument'(node) {
    if (!ast.isCallExpression(node)) return undefined;
    const edits = node.arguments.flatMap((argument, index) => {
      const next = node.arguments[index + 1];
      const swapped = next && isShort(argument) && isShort(next) ? [swap(argument, next)] : [];
      const isMember = ast.isPropertyAccessExpression(argument) && ast.isIdentifier(argument.expression);
      return isMember ? [...swapped, replace(argument, argument.expression.getText())] : swapped;
    });
    return { subject: calleeName(node), edits };
  },
};

function misname(name: ast.Identifier): Mistake {
  return { subject: name.text, edits: otherNames(name.text).map((other) => replace(name, other)) };
}

function calleeName({ expression }: ast.CallExpression): string {
  const name = ast.isPropertyAccessExpression(expression) ? expression.name : expression;
  return ast.isIdentifier(name) ? name.text : '';
}

function isShort(argument: ast.Node): boolean {
  return !ast.isSpreadElement(argument) && !argument.getText().includes('\n');
}
