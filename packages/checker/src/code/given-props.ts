import * as ast from 'typescript/ast';
import type { Checker, Type } from 'typescript/async';
import { isRequired, membersOf } from '../library/props.ts';
import { attributeExpression, attributeName, hasChildren } from './syntax.ts';

export interface GivenProp {
  readonly name: string;
  readonly node: ast.Node;
  /** Undefined where the checker gives out no one type for it, as for children. */
  readonly type: Type | undefined;
  /** The compiler lets a spread carry props that the component does not have. */
  readonly isSpread: boolean;
}

/** What an element passes, with later props overriding earlier ones. */
export async function readGivenProps(
  checker: Checker,
  element: ast.JsxOpeningLikeElement,
): Promise<GivenProp[]> {
  const lists = await Promise.all(
    element.attributes.properties.map(async (node) =>
      ast.isJsxAttribute(node)
        ? [
            {
              name: attributeName(node),
              node,
              type: await typeOfValue(checker, node),
              isSpread: false,
              isCertain: true,
            },
          ]
        : readSpread(checker, node),
    ),
  );
  const given = new Map<string, GivenProp>();
  for (const { isCertain, ...prop } of lists.flat()) {
    if (isCertain || !given.has(prop.name)) given.set(prop.name, prop);
  }
  if (hasChildren(element)) {
    given.set('children', { name: 'children', node: element.parent, type: undefined, isSpread: false });
  }
  return [...given.values()];
}

async function readSpread(
  checker: Checker,
  node: ast.JsxSpreadAttribute,
): Promise<(GivenProp & { readonly isCertain: boolean })[]> {
  const members = await membersOf(await checker.getTypeAtLocation(node.expression));
  const objects = members.filter((member) => !member.isIntrinsicType() && !member.isLiteralType());
  const props = await Promise.all(objects.map((member) => member.getApparentProperties()));
  return Promise.all(
    props.flat().map(async (prop) => ({
      name: prop.name,
      node,
      type: objects.length === 1 ? await checker.getTypeOfSymbol(prop) : undefined,
      isSpread: true,
      isCertain: members.length === 1 && isRequired(prop),
    })),
  );
}

function typeOfValue(checker: Checker, attribute: ast.JsxAttribute): Promise<Type> {
  const { initializer } = attribute;
  if (!initializer) return checker.getTrueType();
  if (ast.isStringLiteral(initializer)) return checker.getStringLiteralType(initializer.text);
  return checker.getTypeAtLocation(attributeExpression(attribute) ?? attribute);
}
