import { TypeFlags, type Checker, type Type } from 'typescript/async';
import { withExports, type Library, type LiveExport, type NamedExport } from './library.ts';
import { oncePerLibrary } from './once-per-library.ts';
import { isStandardFile } from './own-types.ts';
import { membersOf, signaturesOf } from './props.ts';

/** The names that an exported function, class or component takes in one of its arguments, by any overload. */
export interface OptionSet {
  readonly owner: NamedExport;
  readonly position: number;
  readonly isConstruct: boolean;
  readonly names: ReadonlySet<string>;
}

export const listOptionSets: (library: Library) => Promise<OptionSet[]> = oncePerLibrary((library) =>
  withExports(library, async (checker, exports) => {
    const values = exports.filter(({ isValue, name }) => isValue && !name.includes('.'));
    return (await Promise.all(values.map((each) => setsOf(checker, each)))).flat();
  }),
);

async function setsOf(checker: Checker, { symbol, ...owner }: LiveExport): Promise<OptionSet[]> {
  const signatures = await signaturesOf(await checker.getTypeOfSymbol(symbol));
  const length = Math.max(0, ...signatures.map(({ parameters }) => parameters.length));
  return Promise.all(
    Array.from({ length }, async (_, position) => {
      const taking = signatures.filter(({ parameters }) => position < parameters.length);
      const types = await Promise.all(taking.map((each) => each.getTypeParameterAtPosition(position)));
      const names = await Promise.all(types.map((type) => namesOf(checker, type)));
      const isConstruct = taking.every((each) => each.isConstruct);
      return { owner, position, isConstruct, names: new Set(names.flat()) };
    }),
  );
}

async function namesOf(checker: Checker, declared: Type): Promise<string[]> {
  const forms = await membersOf((await checker.getBaseConstraintOfType(declared)) ?? declared);
  const names = forms
    .filter(({ flags }) => flags & (TypeFlags.Object | TypeFlags.Intersection))
    .map(async (form) => {
      const members = await form.getProperties();
      // A URL or an array is an argument, and not a set of options.
      return members.every(({ declarations }) => isStandardFile(declarations[0]?.path))
        ? []
        : members.map(({ name }) => name);
    });
  return (await Promise.all(names)).flat();
}
