import type * as ast from 'typescript/ast';
import type { Checker, Signature, Type } from 'typescript/async';
import { merge, partsOf, POLYMORPHIC_PROP, shapesOfElementType } from '../library/generic-shapes.ts';
import { membersOf, propsTypesOf, shapesOf, signaturesOf, type Shape } from '../library/props.ts';
import type { GivenProp } from './given-props.ts';

/** One overload of a component, as it applies to one element. */
export interface Overload {
  readonly shapes: readonly Shape[];
  /** False where type parameters are left in the props' types, which then prove nothing about a value. */
  readonly isConcrete: boolean;
}

interface Element {
  readonly node: ast.JsxOpeningLikeElement;
  /** The `as` or `component` prop that it was given, which says what to render as. */
  readonly renderAs: GivenProp | undefined;
}

/** The overloads that the element can have meant. */
export async function findOverloads(
  checker: Checker,
  node: ast.JsxOpeningLikeElement,
  given: readonly GivenProp[],
): Promise<{ overloads: Overload[]; isOverloaded: boolean }> {
  const component = await checker.getTypeAtLocation(node.tagName);
  const [signatures, propsTypes] = await Promise.all([
    signaturesOf(component),
    propsTypesOf(checker, component),
  ]);
  const inferred = async (): Promise<Overload> => {
    const contextual = await checker.getContextualType(node.attributes);
    return { shapes: await shapesOf(checker, contextual ? [contextual] : propsTypes), isConcrete: true };
  };
  // A class has two constructors for the same props.
  if (propsTypes.length <= 1 || signatures.every(({ isConstruct }) => isConstruct)) {
    return { overloads: [await inferred()], isOverloaded: false };
  }

  const element = { node, renderAs: given.find(({ name }) => POLYMORPHIC_PROP.test(name)) };
  // When no overload fits, the compiler infers type arguments for just one of them.
  const resolved = await checker.getResolvedSignature(node);
  const overloads = await Promise.all(
    signatures.map(async (signature) => {
      const props = await checker.getParameterType(signature, 0);
      if (!signature.typeParameters?.length) {
        return { shapes: await shapesOf(checker, [props]), isConcrete: true };
      }
      if (isSameDeclaration(signature, resolved)) return inferred();
      const shapes = await Promise.all(
        (await membersOf(props)).map((member) => uninferredShapes(checker, member, element)),
      );
      return { shapes: shapes.flat(), isConcrete: false };
    }),
  );
  const meant = overloads.filter(({ shapes }) => shapes.some((shape) => suitsPolymorphism(shape, element)));
  return { overloads: meant.length > 0 ? meant : overloads, isOverloaded: true };
}

/** Whether an element says what to render as settles whether it meant the overload that asks for that. */
function suitsPolymorphism({ props, required }: Shape, { renderAs }: Element): boolean {
  return renderAs ? props.has(renderAs.name) : !required.some((name) => POLYMORPHIC_PROP.test(name));
}

function isSameDeclaration({ declaration: left }: Signature, { declaration: right }: Signature): boolean {
  return left !== undefined && left.path === right?.path && left.index === right.index;
}

/** A polymorphic overload takes its own props, and those of whatever it was told to render as. */
async function uninferredShapes(
  checker: Checker,
  props: Type,
  { node, renderAs }: Element,
): Promise<Shape[]> {
  const parts = await partsOf(checker, props);
  // A part that depends on the element type takes any name for as long as that type is open.
  const own = merge(parts.filter(({ acceptsAnyName }) => !acceptsAnyName));
  const target = renderAs && own.props.has(renderAs.name) ? renderAs.type : undefined;
  const borrowed = target ? await shapesOfElementType(checker, node, target) : [];
  return borrowed.length > 0 ? borrowed.map((shape) => merge([shape, own])) : [merge(parts)];
}
