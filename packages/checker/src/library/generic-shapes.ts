import type * as ast from 'typescript/ast';
import type { Checker, Type } from 'typescript/async';
import { propsTypesOf, shapesOf, type Shape } from './props.ts';

/** The prop with which a polymorphic component is told what to render as. */
export const POLYMORPHIC_PROP = /^(?:as|component)$/;

/** Either branch of a conditional type may apply, so its props are known but none is required. */
export async function partsOf(checker: Checker, type: Type): Promise<Shape[]> {
  if (type.isObjectType()) return shapesOf(checker, [type]);
  if (type.isIntrinsicType()) return [];
  if (type.isIntersectionType()) {
    return (await Promise.all((await type.getTypes()).map((part) => partsOf(checker, part)))).flat();
  }
  if (!type.isConditionalType() && !type.isUnionType()) {
    return [{ props: new Map(), required: [], acceptsAnyName: true }];
  }
  const branches = type.isUnionType()
    ? await type.getTypes()
    : await Promise.all([type.getTrueType(), type.getFalseType()]);
  // A recursive conditional type has no last branch.
  const parts = await Promise.all(
    branches.map((branch) =>
      branch.isConditionalType() ? shapesOf(checker, [branch]) : partsOf(checker, branch),
    ),
  );
  return parts.flat().map((shape) => ({ ...shape, required: [] }));
}

export async function shapesOfElementType(checker: Checker, at: ast.Node, type: Type): Promise<Shape[]> {
  if (!type.isStringLiteralType()) return shapesOf(checker, await propsTypesOf(checker, type));
  const tag = (await checker.getJsxIntrinsicTagNamesAt(at)).find(({ name }) => name === type.value);
  return tag ? shapesOf(checker, [await checker.getTypeOfSymbol(tag)]) : [];
}

/** Later shapes override earlier ones. */
export function merge(shapes: readonly Shape[]): Shape {
  const props = new Map(shapes.flatMap((shape) => [...shape.props]));
  const required = shapes.flatMap((shape) =>
    shape.required.filter((name) => props.get(name) === shape.props.get(name)),
  );
  return { props, required, acceptsAnyName: shapes.some(({ acceptsAnyName }) => acceptsAnyName) };
}
