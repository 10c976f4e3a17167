import * as ast from 'typescript/ast';
import type { Checker, Type } from 'typescript/async';
import { isKnown, isRequired, membersOf, propsTypesOf, shapesOf, type Shape } from '../library/props.ts';
import { attributeExpression, attributeName, hasChildren } from './syntax.ts';

export interface PropFault {
  readonly kind: 'unknown-prop' | 'missing-prop' | 'bad-prop-value';
  readonly prop: string;
  readonly node: ast.Node;
}

interface GivenProp {
  readonly name: string;
  readonly node: ast.Node;
  /** Undefined for children, whose type the checker does not give out. */
  readonly type: Type | undefined;
  /** The compiler lets a spread carry props that the component does not have. */
  readonly isSpread: boolean;
}

/**
 * Everything wrong with an element that the compiler rejected. The compiler itself stops at the first kind of
 * fault, and an error hidden behind another would look fixed to the gate.
 */
export async function findElementFaults(
  checker: Checker,
  element: ast.JsxOpeningLikeElement,
  blamedProps: ReadonlySet<string>,
): Promise<PropFault[]> {
  const overloads = await propsTypesOf(checker, await checker.getTypeAtLocation(element.tagName));
  const isOverloaded = overloads.length > 1;
  const contextual = isOverloaded ? undefined : await checker.getContextualType(element.attributes);
  const shapes = await shapesOf(checker, contextual ? [contextual] : overloads);
  if (shapes.length === 0) return [];

  const given = await readGivenProps(checker, element);
  const unknown = given
    .filter(({ name, isSpread }) => !isSpread && !isKnown(shapes, name))
    .map(({ name, node }): PropFault => ({ kind: 'unknown-prop', prop: name, node }));
  const known = given.filter(({ name }) => isKnown(shapes, name));

  const fits = await Promise.all(shapes.map((shape) => fit(checker, element, shape, known)));
  const closest = fits.reduce((best, next) => (next.distance < best.distance ? next : best));
  // With overloads the compiler blames the last one, whichever was meant.
  const trustsBlame = !isOverloaded || unknown.length + closest.faults.length === 0;
  const blamed = known
    .filter(({ name }) => trustsBlame && blamedProps.has(name))
    .filter(({ name }) => !closest.faults.some(({ prop }) => prop === name))
    .map(({ name, node }): PropFault => ({ kind: 'bad-prop-value', prop: name, node }));
  return [...unknown, ...closest.faults, ...blamed];
}

async function fit(
  checker: Checker,
  element: ast.JsxOpeningLikeElement,
  shape: Shape,
  given: readonly GivenProp[],
): Promise<{ faults: PropFault[]; distance: number }> {
  const missing = [...shape.props]
    .filter(([name, prop]) => isRequired(prop) && !given.some((each) => each.name === name))
    .map(([name]): PropFault => ({ kind: 'missing-prop', prop: name, node: element }));

  const rejected: PropFault[] = [];
  for (const { name, node, type } of given) {
    const prop = shape.props.get(name);
    if (!prop || !type) continue;
    const accepted = await checker.getTypeOfSymbol(prop);
    if ((await isDecidable(type, accepted)) && !(await checker.isTypeAssignableTo(type, accepted))) {
      rejected.push({ kind: 'bad-prop-value', prop: name, node });
    }
  }
  const foreign = given.filter(({ name, isSpread }) => !isSpread && !isKnown([shape], name));
  // A matching value, such as a discriminant, says more about which shape was meant than a missing prop does.
  const distance = missing.length + (rejected.length + foreign.length) * 10;
  return { faults: [...missing, ...rejected], distance };
}

/** Objects and generics get their types from the context of one overload, so only plain values can be compared. */
async function isDecidable(given: Type, accepted: Type): Promise<boolean> {
  const isPlain = (type: Type): boolean => type.isLiteralType() || type.isIntrinsicType();
  const isConcrete = (type: Type): boolean =>
    isPlain(type) || type.isObjectType() || type.isTemplateLiteralType();
  return (await membersOf(given)).every(isPlain) && (await membersOf(accepted)).every(isConcrete);
}

async function readGivenProps(checker: Checker, element: ast.JsxOpeningLikeElement): Promise<GivenProp[]> {
  const given = new Map<string, GivenProp>();
  for (const node of element.attributes.properties) {
    if (ast.isJsxAttribute(node)) {
      const name = attributeName(node);
      given.set(name, { name, node, type: await typeOfValue(checker, node), isSpread: false });
      continue;
    }
    for (const prop of await (await checker.getTypeAtLocation(node.expression)).getProperties()) {
      const type = isRequired(prop) ? await checker.getTypeOfSymbol(prop) : undefined;
      if (given.get(prop.name)?.isSpread === false && !type) continue;
      given.set(prop.name, { name: prop.name, node, type, isSpread: true });
    }
  }
  if (hasChildren(element)) {
    given.set('children', { name: 'children', node: element.parent, type: undefined, isSpread: false });
  }
  return [...given.values()];
}

function typeOfValue(checker: Checker, attribute: ast.JsxAttribute): Promise<Type> {
  const { initializer } = attribute;
  if (initializer && ast.isStringLiteral(initializer)) return checker.getStringLiteralType(initializer.text);
  return checker.getTypeAtLocation(attributeExpression(attribute) ?? attribute);
}
