import { SymbolFlags, type Checker, type Symbol as TypeSymbol, type Type } from 'typescript/async';

export interface PropInfo {
  readonly name: string;
  readonly type: string;
  /** True when every form of the component needs it. */
  readonly isRequired: boolean;
}

/** One form that a component's props can take: an overload, or a member of a union. */
export interface Shape {
  readonly props: ReadonlyMap<string, TypeSymbol>;
  readonly acceptsAnyName: boolean;
}

export async function shapesOf(checker: Checker, propsTypes: readonly Type[]): Promise<Shape[]> {
  const members = await Promise.all(propsTypes.map(membersOf));
  return Promise.all(
    members.flat().map(async (member) => {
      const type = await checker.getApparentType(member);
      return {
        props: new Map((await type.getProperties()).map((symbol) => [symbol.name, symbol])),
        acceptsAnyName: (await type.getStringIndexType()) !== undefined,
      };
    }),
  );
}

export async function membersOf(type: Type): Promise<readonly Type[]> {
  return type.isUnionType() ? type.getTypes() : [type];
}

/** The props type of each overload. */
export async function propsTypesOf(checker: Checker, component: Type): Promise<Type[]> {
  const signatures = [
    ...(await component.getCallSignatures()),
    ...(await component.getConstructSignatures()),
  ];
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
  return [...(shapes[0]?.props.keys() ?? [])].filter((name) =>
    shapes.every(({ props }) => isRequired(props.get(name))),
  );
}

export async function describeProps(checker: Checker, shapes: readonly Shape[]): Promise<PropInfo[]> {
  const required = requiredEverywhere(shapes);
  return Promise.all(
    [...new Set(shapes.flatMap(({ props }) => [...props.keys()]))].map(async (name) => {
      const printed = await Promise.all(
        (await typesOfProp(checker, shapes, name)).map((type) => checker.typeToString(type)),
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
