import type * as ast from 'typescript/ast';
import { TypeFlags, type Checker, type Type } from 'typescript/async';
import { isKnown, membersOf, type Shape } from '../library/props.ts';
import { findOverloads, type Overload } from './element-forms.ts';
import { readGivenProps, type GivenProp } from './given-props.ts';
import { arePlain, isTrueMismatch } from './value-fit.ts';

export interface PropFault {
  readonly kind: 'unknown-prop' | 'missing-prop' | 'bad-prop-value';
  readonly prop: string;
  readonly node: ast.Node;
  /** The element, where its overloads may be hiding a wrong value behind this fault. */
  readonly unsettled?: ast.JsxOpeningLikeElement;
}

/** How what an element was given fits one shape. */
interface Fit {
  readonly overload: Overload;
  readonly shape: Shape;
  readonly missing: readonly string[];
  readonly foreign: readonly GivenProp[];
  readonly rejected: readonly GivenProp[];
  /** The given props whose type here is a fixed set of values, so that they can tell shapes apart. */
  readonly tags: readonly GivenProp[];
}

// A discriminant says which shape was meant, however many other faults that leaves.
const WRONG_DISCRIMINANT = 100;
// Between shapes with as many faults, a wrong value is the likeliest mistake and a missing prop the least likely.
const FOREIGN = 1.001;
const MISSING = 1.01;

/**
 * Everything wrong with an element that the compiler rejected. The compiler itself stops at the first kind of
 * fault, and an error hidden behind another would look fixed to the gate.
 */
export async function findElementFaults(
  checker: Checker,
  element: ast.JsxOpeningLikeElement,
  blamedProps: ReadonlySet<string>,
): Promise<PropFault[]> {
  const given = await readGivenProps(checker, element);
  const { overloads, isOverloaded } = await findOverloads(checker, element, given);
  const fits = await Promise.all(
    overloads.flatMap((overload) =>
      overload.shapes.map((shape) => fit(checker, { overload, shape, given, isOnly: !isOverloaded })),
    ),
  );
  const [closest] = fits.toSorted((left, right) => distance(left, fits) - distance(right, fits));
  if (!closest) return [];

  // A union takes the props of all its members, except those that a discriminant rules out.
  const open = fits.filter(
    (each) => each.overload === closest.overload && wrongDiscriminants(each, fits) === 0,
  );
  const unknown = closest.foreign.filter(
    ({ name }) =>
      !isKnown(
        open.map(({ shape }) => shape),
        name,
      ),
  );
  const faults = [
    ...unknown.map((prop) => toFault('unknown-prop', prop)),
    ...closest.missing.map((name) => toFault('missing-prop', { name, node: element })),
    ...closest.rejected.map((prop) => toFault('bad-prop-value', prop)),
  ];
  // With overloads the compiler blames the last one, whichever was meant.
  if (isOverloaded && faults.length > 0) return faults.map((fault) => ({ ...fault, unsettled: element }));
  const isListed = ({ name }: GivenProp): boolean =>
    fits.some(
      ({ shape, overload }) => shape.props.has(name) || (overload.isConcrete && isKnown([shape], name)),
    );
  const blamed = given.filter(
    ({ name }) => blamedProps.has(name) && !faults.some(({ prop }) => prop === name),
  );
  if (faults.length + blamed.length > 0) {
    return [
      ...faults,
      ...blamed.map((prop) => toFault(isListed(prop) ? 'bad-prop-value' : 'unknown-prop', prop)),
    ];
  }
  // A spread is rejected when the component knows none of its props.
  const isAllForeign = given.every(({ name }) => !isKnown([closest.shape], name));
  return isAllForeign ? given.map((prop) => toFault('unknown-prop', prop)) : [];
}

function toFault(kind: PropFault['kind'], { name, node }: Pick<GivenProp, 'name' | 'node'>): PropFault {
  return { kind, prop: name, node };
}

function distance(each: Fit, fits: readonly Fit[]): number {
  const { missing, foreign, rejected } = each;
  return (
    missing.length * MISSING +
    foreign.length * FOREIGN +
    rejected.length +
    wrongDiscriminants(each, fits) * WRONG_DISCRIMINANT
  );
}

function wrongDiscriminants({ tags, rejected }: Fit, fits: readonly Fit[]): number {
  const selectsAnother = (tag: GivenProp): boolean =>
    fits.some((other) => other.tags.includes(tag) && !other.rejected.includes(tag));
  return tags.filter((tag) => rejected.includes(tag) && selectsAnother(tag)).length;
}

async function fit(
  checker: Checker,
  {
    overload,
    shape,
    given,
    isOnly,
  }: Pick<Fit, 'overload' | 'shape'> & { given: readonly GivenProp[]; isOnly: boolean },
): Promise<Fit> {
  const verdicts = await Promise.all(
    given.map(async (prop) => {
      const symbol = shape.props.get(prop.name);
      if (!symbol || !prop.type) return { prop, isRejected: false, isTag: false };
      const accepted = await checker.getTypeOfSymbol(symbol);
      const options = await membersOf(accepted);
      // With one shape to choose from, the compiler names every attribute of the wrong type itself.
      const isNamedAnyway = isOnly && overload.shapes.length === 1 && !prop.isSpread;
      const isRejected =
        !(await checker.isTypeAssignableTo(prop.type, accepted)) &&
        ((await arePlain(prop.type, options)) ||
          (!isNamedAnyway &&
            (await isTrueMismatch(checker, prop, { accepted, isConcrete: overload.isConcrete }))));
      return {
        prop,
        isRejected,
        isTag: options.every(isUnit) && options.some((type) => type.isLiteralType()),
      };
    }),
  );
  return {
    overload,
    shape,
    missing: shape.required.filter((name) => !given.some((each) => each.name === name)),
    foreign: given.filter(({ name, isSpread }) => !isSpread && !isKnown([shape], name)),
    rejected: verdicts.filter(({ isRejected }) => isRejected).map(({ prop }) => prop),
    tags: verdicts.filter(({ isTag }) => isTag).map(({ prop }) => prop),
  };
}

function isUnit(type: Type): boolean {
  return type.isLiteralType() || (type.flags & (TypeFlags.Undefined | TypeFlags.Null)) !== 0;
}
