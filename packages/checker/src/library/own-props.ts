import { TypeFlags, type Checker, type Symbol as TypeSymbol } from 'typescript/async';
import { membersOf, type Shape } from './props.ts';

/** A prop that the library gave a component, as against a DOM attribute that the component passes on. */
export interface OwnProp {
  readonly name: string;
  /** The strings that its type names. */
  readonly words: readonly string[];
  readonly takesAnyText: boolean;
  readonly takesNumbers: boolean;
}

/** Only the names that are asked for, since a component may have a thousand. */
export async function describeOwnProps(
  checker: Checker,
  shapes: readonly Shape[],
  names: readonly string[],
): Promise<OwnProp[]> {
  const described = await Promise.all(
    [...new Set(names)].map(async (name): Promise<OwnProp[]> => {
      const symbols = shapes.flatMap(({ props }) => props.get(name) ?? []).filter(isOwn);
      if (symbols.length === 0) return [];
      const types = (
        await Promise.all(symbols.map(async (symbol) => membersOf(await checker.getTypeOfSymbol(symbol))))
      ).flat();
      // `string & {}` is how a type suggests words and still takes any text.
      const parts = await Promise.all(
        types.map(async (type) => (type.isIntersectionType() ? type.getTypes() : [type])),
      );
      const has = (wanted: number): boolean =>
        parts.flat().some(({ flags }) => flags & (wanted | TypeFlags.Any));
      return [
        {
          name,
          words: types.flatMap((type) => (type.isStringLiteralType() ? [type.value] : [])),
          takesAnyText: has(TypeFlags.String),
          takesNumbers: has(TypeFlags.NumberLike),
        },
      ];
    }),
  );
  return described.flat();
}

function isOwn({ declarations }: TypeSymbol): boolean {
  return declarations.length === 0 || declarations.some(({ path }) => !path.includes('/@types/react/'));
}
