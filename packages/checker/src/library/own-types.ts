import { realpathSync } from 'node:fs';
import * as ast from 'typescript/ast';
import { TypeFlags, type Checker, type Type } from 'typescript/async';
import type { Library } from './library.ts';
import { membersOf } from './props.ts';

export const UNTYPED: TypeFlags = TypeFlags.Any | TypeFlags.Unknown;

/** Whether a declaration is the library's, and not one of its dependencies'. */
export function isLibraryFile({ name, folder }: Library, path: string | undefined): boolean {
  const [file, root] = [path?.toLowerCase() ?? '', `${realpathSync(folder).toLowerCase()}/`];
  return file.startsWith(root)
    ? !file.includes('/node_modules/', root.length - 1)
    : file.includes(`/node_modules/@types/${name.replace(/^@(.*)\//, '$1__')}/`);
}

export function isStandardFile(path: string | undefined): boolean {
  return /\/lib\.[\w.]+\.d\.ts$/.test(path ?? '');
}

/** Whether the library declares any of the type's members. */
export async function isLibraryType(library: Library, type: Type): Promise<boolean> {
  const members = await Promise.all((await membersOf(type)).map((each) => each.getProperties()));
  const paths = new Set(members.flat().map(({ declarations }) => declarations[0]?.path));
  return [...paths].some((path) => isLibraryFile(library, path));
}

/** False only where no form of the type has the member, and none of them is open to more than it lists. */
export async function mayHaveMember(checker: Checker, type: Type, name: string): Promise<boolean> {
  const verdicts = (await membersOf(type)).map(async (each) => {
    if (each.flags & UNTYPED) return true;
    const apparent = await each.getApparentType();
    const [member, index] = await Promise.all([apparent.getProperty(name), apparent.getStringIndexType()]);
    return member !== undefined || index !== undefined || lacksBase(checker, apparent, new Set());
  });
  return (await Promise.all(verdicts)).includes(true);
}

/** A class or interface whose base is in a package that is not installed has members that the compiler cannot see. */
async function lacksBase(checker: Checker, type: Type, seen: Set<number>): Promise<boolean> {
  if (seen.has(type.id)) return false;
  seen.add(type.id);
  const handles = (await type.getSymbol())?.declarations ?? [];
  const declarations = await Promise.all(
    handles.filter(({ path }) => !isStandardFile(path)).map((handle) => handle.resolve()),
  );
  const written = declarations
    .flatMap((each) =>
      each && (ast.isClassDeclaration(each) || ast.isInterfaceDeclaration(each))
        ? [...(each.heritageClauses ?? [])]
        : [],
    )
    .flatMap(({ types }) => [...types]);
  const bases = type.isIntersectionType()
    ? await type.getTypes()
    : await Promise.all(written.map((base) => checker.getTypeAtLocation(base)));
  const verdicts = bases.map(async (base) => (base.flags & UNTYPED) !== 0 || lacksBase(checker, base, seen));
  return (await Promise.all(verdicts)).includes(true);
}
