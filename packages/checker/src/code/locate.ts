import * as ast from 'typescript/ast';
import type { Diagnostic } from 'typescript/async';
import { ancestors, attributeName, contains } from './syntax.ts';

/** The construct that a diagnostic is about. */
export type Site =
  | { readonly kind: 'element'; readonly element: ast.JsxOpeningLikeElement; readonly prop?: string }
  | { readonly kind: 'call'; readonly call: ast.CallExpression | ast.NewExpression }
  | { readonly kind: 'annotated'; readonly type: ast.TypeNode }
  | { readonly kind: 'elsewhere' };

// The codes with which the compiler says that a value does not fit where it was put.
const MISMATCH = new Set([
  1360, 2322, 2353, 2375, 2559, 2560, 2561, 2719, 2739, 2740, 2741, 2769, 2820, 4104,
]);
const BAD_CHILDREN = new Set([2745, 2746, 2747]);
const BAD_CALL = new Set([2344, 2345, 2348, 2349, 2350, 2351, 2379, 2554, 2555, 2556, 2558, 2575, 2743]);

export function locate(node: ast.Node, { code }: Diagnostic): Site {
  if (!MISMATCH.has(code) && !BAD_CHILDREN.has(code) && !BAD_CALL.has(code)) return { kind: 'elsewhere' };
  const canBeProp = !BAD_CALL.has(code);
  let prop: string | undefined;

  for (const current of ancestors(node)) {
    if (ast.isBlock(current)) break;
    if (canBeProp && ast.isVariableDeclaration(current) && current.type) {
      return { kind: 'annotated', type: current.type };
    }
    if (canBeProp && ast.isSatisfiesExpression(current)) return { kind: 'annotated', type: current.type };
    // Type arguments belong to the element that they are written on, not to a call around it.
    if (!canBeProp && ast.isJsxOpeningLikeElement(current)) return { kind: 'element', element: current };
    if (ast.isJsxAttribute(current)) prop = attributeName(current);
    else if (ast.isCallExpression(current) || ast.isNewExpression(current)) {
      // A mismatch at the callee is about the call's result, which belongs to whatever holds the call.
      if (!canBeProp || code === 2769 || !contains(current.expression, node)) {
        return { kind: 'call', call: current };
      }
    } else if (!canBeProp) continue;
    else if (
      ast.isJsxOpeningLikeElement(current) &&
      (prop !== undefined || contains(current.tagName, node))
    ) {
      return { kind: 'element', element: current, prop: BAD_CHILDREN.has(code) && !prop ? 'children' : prop };
    } else if (ast.isJsxElement(current) && !contains(current.openingElement, node)) {
      return { kind: 'element', element: current.openingElement, prop: 'children' };
    }
  }
  return { kind: 'elsewhere' };
}
