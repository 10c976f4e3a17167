import * as ast from 'typescript/ast';
import type { Code, Located } from '../syntax/code.ts';
import { isFunction, nameOf, outcomesOf, returnedBy } from '../syntax/expressions.ts';

export type Follow = (start: Located) => readonly Located[];

/** Follows the expressions that it knows better, and gives undefined for the rest. */
export type Detour = (here: Located, follow: Follow) => readonly Located[] | undefined;

// Real chains of constants are short; a longer one is a cycle.
const MAX_HOPS = 12;

/**
 * The strings, objects and other literals that an expression may stand for, through constants, their members, lists
 * and calls. A function from elsewhere is taken to pass its arguments on, as those that join classes or make styles do.
 */
export function createFollower(code: Code, detour?: Detour): Follow {
  const known = new Map<ast.Node, readonly Located[]>();

  const follow = ({ tree, node }: Located, hops: number): readonly Located[] => {
    const found = known.get(node);
    if (found || hops > MAX_HOPS) return found ?? [];
    known.set(node, []);
    const ends = outcomesOf(node).flatMap((outcome) => step({ tree, node: outcome }, hops + 1));
    const distinct = [...new Map(ends.map((end) => [end.node, end])).values()];
    known.set(node, distinct);
    return distinct;
  };

  const step = (here: Located, hops: number): readonly Located[] => {
    const ends = detour?.(here, (next) => follow(next, hops));
    if (ends) return ends;
    const { tree, node } = here;
    const all = (nodes: Iterable<ast.Node>): Located[] =>
      [...nodes].flatMap((each) => follow({ tree, node: each }, hops));
    if (ast.isIdentifier(node)) {
      const definition = code.definitionOf(node.text, here);
      return definition ? follow(definition, hops) : [];
    }
    if (ast.isPropertyAccessExpression(node) || ast.isElementAccessExpression(node)) {
      const key = nameOf(node);
      return all([node.expression]).flatMap((owner) =>
        ast.isObjectLiteralExpression(owner.node)
          ? membersOf(owner.node, key).flatMap((member) => follow({ tree: owner.tree, node: member }, hops))
          : key === undefined
            ? [owner]
            : [],
      );
    }
    if (ast.isCallExpression(node)) {
      const callee = node.expression;
      if (ast.isPropertyAccessExpression(callee) && /^(?:join|filter|trim)$/.test(callee.name.text)) {
        return all([callee.expression]);
      }
      const returned = all([callee]);
      return returned.length > 0 ? returned : all(node.arguments);
    }
    if (isFunction(node)) return all(returnedBy(tree, node));
    if (ast.isArrayLiteralExpression(node)) return all(node.elements);
    if (ast.isSpreadElement(node)) return all([node.expression]);
    if (ast.isBinaryExpression(node)) {
      return node.operatorToken.kind === ast.SyntaxKind.PlusToken ? all([node.left, node.right]) : [];
    }
    return [here];
  };

  return (start) => follow(start, 0);
}

/** With no key, any member may be meant. */
export function membersOf({ properties }: ast.ObjectLiteralExpression, key: string | undefined): ast.Node[] {
  return [...properties]
    .filter((property) => key === undefined || nameOf(property) === key)
    .flatMap((property): ast.Node[] => {
      if (ast.isPropertyAssignment(property)) return [property.initializer];
      return ast.isShorthandPropertyAssignment(property) ? [property.name] : [];
    });
}
