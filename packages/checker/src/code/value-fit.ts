import * as ast from 'typescript/ast';
import { TypeFlags, type Checker, type Type } from 'typescript/async';
import { membersOf } from '../library/props.ts';
import type { GivenProp } from './given-props.ts';
import { attributeExpression, unwrap } from './syntax.ts';

/** A plain value has the same type in every context, and no type argument can make an object type take it. */
export async function arePlain(given: Type, accepted: readonly Type[]): Promise<boolean> {
  const isSettled = (type: Type): boolean =>
    isPlain(type) || type.isObjectType() || type.isTemplateLiteralType();
  return (await membersOf(given)).every(isPlain) && accepted.every(isSettled);
}

/** An object or a callback takes its type from one overload, so that failing another proves nothing by itself. */
export async function isTrueMismatch(
  checker: Checker,
  { node, type }: GivenProp,
  { accepted, isConcrete }: { readonly accepted: Type; readonly isConcrete: boolean },
): Promise<boolean> {
  const value = ast.isJsxAttribute(node) ? attributeExpression(node) : undefined;
  const isNamedValue =
    !value || ast.isIdentifier(unwrap(value)) || ast.isPropertyAccessExpression(unwrap(value));
  if (isNamedValue && isConcrete) return true;
  if (!value || !type) return false;
  const context = await checker.getContextualType(value);
  if (!context) return isConcrete && literalMisfits(checker, value, accepted);
  return (isConcrete || context.id === accepted.id) && !(await checker.isTypeAssignableTo(type, context));
}

/** With no context a literal's type is widened, so its parts are compared one by one. */
async function literalMisfits(checker: Checker, value: ast.Node, accepted: Type): Promise<boolean> {
  const options = (await membersOf(accepted)).filter(
    ({ flags }) => !(flags & (TypeFlags.Undefined | TypeFlags.Null)),
  );
  const [only, another] = options;
  if (ast.isStringLiteral(value) || ast.isNumericLiteral(value)) {
    const type = await checker.getTypeAtLocation(value);
    return (await arePlain(type, options)) && !(await checker.isTypeAssignableTo(type, accepted));
  }
  if (!ast.isObjectLiteralExpression(value) && !ast.isArrayLiteralExpression(value)) return false;
  if (
    options.every(
      (type) => isPlain(type) && !(type.flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.NonPrimitive)),
    )
  ) {
    return true;
  }
  if (!only || another) return false;

  const parts = ast.isArrayLiteralExpression(value)
    ? value.elements.map(async (element) => [element, await only.getNumberIndexType()] as const)
    : value.properties
        .filter(ast.isPropertyAssignment)
        .map(
          async ({ name, initializer }) =>
            [initializer, await checker.getTypeOfPropertyOfType(only, name.getText())] as const,
        );
  const misfits = await Promise.all(
    parts.map(async (part) => {
      const [inner, type] = await part;
      return type !== undefined && literalMisfits(checker, inner, type);
    }),
  );
  return misfits.includes(true);
}

function isPlain(type: Type): boolean {
  return type.isLiteralType() || type.isIntrinsicType();
}
