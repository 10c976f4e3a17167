import {
  SymbolFlags,
  TypeFlags,
  type Checker,
  type Signature,
  type Symbol as TypeSymbol,
  type Type,
} from 'typescript/async';

export interface PropInfo {
  readonly name: string;
  readonly type: string;
  /** True when every form of the component needs it. */
  readonly isRequired: boolean;
}

/** One form that a component's props can take: an overload, or a member of a union. */
export interface Shape {
  readonly props: ReadonlyMap<string, TypeSymbol>;
  readonly required: readonly string[];
  readonly acceptsAnyName: boolean;
}

// Some libraries give every component a thousand style props, which are too many to ask for twice.
const knownShapes = new WeakMap<Type, Promise<Shape>>();

export async function shapesOf(checker: Checker, propsTypes: readonly Type[]): Promise<Shape[]> {
  const members = await Promise.all(propsTypes.map(membersOf));
  return Promise.all(
    members.flat().map((member) => {
      const shape = knownShapes.get(member) ?? readShape(checker, member);
      knownShapes.set(member, shape);
      return shape;
    }),
  );
}

async function readShape(checker: Checker, member: Type): Promise<Shape> {
  const type = await checker.getApparentType(member);
  const [props, indexType] = await Promise.all([type.getProperties(), type.getStringIndexType()]);
  return {
    props: new Map(props.map((symbol) => [symbol.name, symbol])),
    required: props.filter(isRequired).map(({ name }) => name),
    acceptsAnyName: indexType !== undefined || (type.flags & TypeFlags.Any) !== 0,
  };
}

export async function membersOf(type: Type): Promise<readonly Type[]> {
  return type.isUnionType() ? type.getTypes() : [type];
}

export async function signaturesOf(type: Type): Promise<Signature[]> {
  return (await Promise.all([type.getCallSignatures(), type.getConstructSignatures()])).flat();
}

/** The props type of each overload. */
export async function propsTypesOf(checker: Checker, component: Type): Promise<Type[]> {
  const signatures = await signaturesOf(component);
  return Promise.all(signatures.map((signature) => checker.getParameterType(signature, 0)));
}

export function isRequired(prop: TypeSymbol | undefined): boolean {
  return prop !== undefined && !(prop.flags & SymbolFlags.Optional);
}

export function isKnown(shapes: readonly Shape[], name: string): boolean {
  // JSX itself allows `key`, and any name with a hyphen.
  return (
    name === 'key' ||
    name.includes('-') ||
    shapes.some((shape) => shape.acceptsAnyName || shape.props.has(name))
  );
}

export function requiredEverywhere(shapes: readonly Shape[]): string[] {
  return (shapes[0]?.required ?? []).filter((name) =>
    shapes.every(({ required }) => required.includes(name)),
  );
}

export async function describeProps(checker: Checker, shapes: readonly Shape[]): Promise<PropInfo[]> {
  const required = requiredEverywhere(shapes);
  const names = new Set(shapes.flatMap(({ props }) => [...props.keys()]).filter((name) => name !== 'key'));
  return Promise.all(
    [...names].map(async (name) => {
      const printed = await Promise.all(
        shapes.flatMap(({ props }) => props.get(name) ?? []).map((prop) => printTypeOf(checker, prop)),
      );
      return { name, type: [...new Set(printed)].join(' | '), isRequired: required.includes(name) };
    }),
  );
}

export function typesOfProp(checker: Checker, shapes: readonly Shape[], name: string): Promise<Type[]> {
  return Promise.all(
    shapes.flatMap(({ props }) => props.get(name) ?? []).map((prop) => checker.getTypeOfSymbol(prop)),
  );
}

// Components share most of their props with each other, through the DOM's attributes.
const printedTypes = new WeakMap<Checker, Map<unknown, Promise<string>>>();

function printTypeOf(checker: Checker, prop: TypeSymbol): Promise<string> {
  const known = printedTypes.get(checker) ?? new Map<unknown, Promise<string>>();
  printedTypes.set(checker, known);
  const [declaration] = prop.declarations;
  const isReacts = prop.declarations.length === 1 && declaration?.path.includes('/@types/react/');
  const key =
    isReacts && !/^(?:on[A-Z]|ref$)/.test(prop.name) ? `${declaration?.index} ${isRequired(prop)}` : prop;
  const printed = known.get(key) ?? checker.getTypeOfSymbol(prop).then((type) => checker.typeToString(type));
  known.set(key, printed);
  return printed;
}
