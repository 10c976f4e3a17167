import * as ast from 'typescript/ast';
import { createFollower, membersOf, type Detour, type Follow } from '../styling/follow.ts';
import type { Code, Located } from '../syntax/code.ts';
import { calleeName, nameOf, stringOf } from '../syntax/expressions.ts';

const ITERATES = /^(?:map|flatMap|forEach)$/;

/** Also follows patterns, defaults and the items of a list. A number that goes into a sum or a call is not the value. */
export function createValueFollower(code: Code): Follow {
  const detour: Detour = (here, follow) => {
    const { tree, node } = here;
    const all = (nodes: Iterable<ast.Node>): Located[] =>
      [...nodes].flatMap((each) => follow({ tree, node: each }));
    if (ast.isIdentifier(node)) {
      const declaration = code.declarationOf(node.text, here);
      const isBound =
        declaration &&
        (ast.isParameterDeclaration(declaration.node) || ast.isBindingElement(declaration.node));
      return isBound ? boundTo(declaration, follow) : undefined;
    }
    if (ast.isBinaryExpression(node) && node.operatorToken.kind === ast.SyntaxKind.PlusToken) {
      return stringOf(node.right) === 'px' ? [here] : all([node.left, node.right]).filter(isNoNumber);
    }
    if (ast.isCallExpression(node) && !/^(?:join|filter|trim)$/.test(calleeName(node) ?? '')) {
      const returned = all([node.expression]);
      return returned.length > 0 ? returned : all(node.arguments).filter(isNoNumber);
    }
    return undefined;
  };
  return createFollower(code, detour);
}

/** The keys that a pattern has taken out of an object, if this names the rest of it. */
export function keysLeftOut(code: Code, use: Located): string[] {
  const rest = ast.isIdentifier(use.node) ? code.declarationOf(use.node.text, use)?.node : undefined;
  if (
    !rest ||
    !ast.isBindingElement(rest) ||
    !rest.dotDotDotToken ||
    !ast.isObjectBindingPattern(rest.parent)
  ) {
    return [];
  }
  return [...rest.parent.elements].flatMap((each) => each.propertyName?.getText() ?? nameOf(each) ?? []);
}

export function numberOf(node: ast.Node): number | undefined {
  if (ast.isNumericLiteral(node)) return Number(node.text);
  return ast.isPrefixUnaryExpression(node) && ast.isNumericLiteral(node.operand)
    ? -Number(node.operand.text)
    : undefined;
}

function isNoNumber({ node }: Located): boolean {
  return numberOf(node) === undefined;
}

function boundTo({ tree, node }: Located, follow: Follow): readonly Located[] {
  const { initializer } = node as { readonly initializer?: ast.Node };
  const own = initializer ? follow({ tree, node: initializer }) : [];
  if (ast.isParameterDeclaration(node)) {
    const call = node.parent.parent;
    const isItem =
      ast.isCallExpression(call) &&
      ITERATES.test(calleeName(call) ?? '') &&
      (node.parent as ast.ArrowFunction).parameters[0] === node;
    return isItem && ast.isPropertyAccessExpression(call.expression)
      ? follow({ tree, node: call.expression.expression })
      : own;
  }
  if (!ast.isBindingElement(node) || !ast.isObjectBindingPattern(node.parent)) return own;
  const owners = boundTo({ tree, node: node.parent.parent }, follow);
  if (node.dotDotDotToken) return owners;
  const key = node.propertyName?.getText() ?? nameOf(node);
  const members = owners.flatMap((owner) =>
    ast.isObjectLiteralExpression(owner.node)
      ? membersOf(owner.node, key).flatMap((member) => follow({ tree: owner.tree, node: member }))
      : [],
  );
  return [...own, ...members];
}
