import type { LibraryExport } from './finding.ts';

/** What is known of a library, for reading the compiler's messages about it. */
export interface LibraryTypes {
  readonly package: string;
  /** Without them, a component is guessed from the name of its props' type. */
  readonly exports?: readonly ExportedType[];
}

/** One export. Types are written as the compiler prints them. */
export interface ExportedType extends LibraryExport {
  /** The parameters of every overload; none unless it is a function or a component. */
  readonly parameters: readonly string[];
  /** Left out unless it is a component whose props are known. */
  readonly props?: readonly { readonly name: string; readonly type: string; readonly isRequired: boolean }[];
}

export function belongsTo(library: LibraryTypes | undefined, specifier: string): boolean {
  return library !== undefined && `${specifier}/`.startsWith(`${library.package}/`);
}

export function toLibraryExport({ specifier, name }: LibraryExport): LibraryExport {
  return { specifier, name };
}
