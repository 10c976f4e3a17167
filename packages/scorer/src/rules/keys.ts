import * as ast from 'typescript/ast';
import { MINOR, MODERATE, type Flaw } from '../deduction.ts';
import type { Code, Located } from '../syntax/code.ts';
import { propValue } from '../syntax/elements.ts';
import {
  calleeName,
  isFunction,
  isReference,
  nameOf,
  returnedBy,
  unwrap,
  type FunctionNode,
} from '../syntax/expressions.ts';
import type { Tree } from '../syntax/tree.ts';

/** Elements of a list that have no key, or only their place in it. */
export function findPoorKeys(code: Code): Flaw[] {
  const callbacks = code.trees.flatMap((tree) =>
    tree.nodes.filter(ast.isCallExpression).flatMap((call) => callbackOf(code, tree, call) ?? []),
  );
  return [...new Map(callbacks.map(({ tree, node }) => [node, tree]))].flatMap(([callback, tree]) =>
    isFunction(callback)
      ? returnedBy(tree, callback).flatMap((node) => judge(code, { tree, node }, callback))
      : [],
  );
}

function callbackOf(code: Code, tree: Tree, call: ast.CallExpression): Located | undefined {
  if (!ast.isPropertyAccessExpression(call.expression)) return undefined;
  const method = calleeName(call);
  if (method !== 'map' && method !== 'flatMap' && method !== 'from') return undefined;
  // React gives keys to what `Children.map` returns, and there the callback comes second.
  const argument = [...call.arguments][method === 'from' ? 1 : 0];
  const node = argument && unwrap(argument);
  return node && (ast.isIdentifier(node) ? code.definitionOf(node.text, { tree, node }) : { tree, node });
}

function judge(code: Code, { tree, node }: Located, callback: FunctionNode): Flaw[] {
  const element = code.elementAt(node);
  if (!element && !ast.isJsxFragment(node)) return [];
  const tag = `<${element?.tag ?? ''}>`;
  const key = element && propValue(element, 'key');
  if (!key) {
    if (element?.spreads.length) return [];
    return [
      { rule: 'missing-key', points: MODERATE, ...tree.placeOf(node), detail: `${tag} in a list has no key` },
    ];
  }
  const [item, index] = [...callback.parameters].map(nameOf);
  const used = tree
    .within(key)
    .filter(isReference)
    .map(({ text }) => text)
    .filter((name) => name !== 'String');
  // Items that are never looked at, such as placeholders, have nothing else to be known by.
  if (item?.startsWith('_') || used.length === 0 || used.some((name) => name !== index)) return [];
  return [
    { rule: 'index-key', points: MINOR, ...tree.placeOf(key), detail: `${tag} has its index as its key` },
  ];
}
