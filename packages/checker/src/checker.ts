import { realpath } from 'node:fs/promises';
import type { LibraryExport } from '@vibegate/signature';
import { version } from 'typescript';
import { checkFiles, type CheckResult } from './code/check-files.ts';
import { compareDocs, type DocsComparison } from './docs/compare-docs.ts';
import { startCompiler, type Files } from './compiler/compiler.ts';
import { proveCompiler } from './compiler/controls.ts';
import { withComponentProps } from './library/library-api.ts';
import { isExportedSubpath } from './library/library-package.ts';
import { describeProps, type PropInfo } from './library/props.ts';

export interface CheckerOptions {
  /** A folder with a `tsconfig.json` and `node_modules`. */
  readonly project: string;
  /** The package under test, or null for a project that has none. */
  readonly library: string | null;
}

export interface Checker extends AsyncDisposable {
  /** The compiler's name and version. */
  readonly compiler: string;
  /** The compiler options in force, as text that is the same wherever the project is. */
  readonly options: string;
  /** Checks files as if they were in the project, without writing them there. */
  check(files: Files): Promise<CheckResult>;
  /** A component's real props, or null when the export is not a component. */
  propsOf(component: LibraryExport): Promise<PropInfo[] | null>;
  /** Lists where a Markdown page about one export contradicts the types. */
  compareDocs(subject: LibraryExport, markdown: string): Promise<DocsComparison>;
  /** Whether the library's package really offers this import path. */
  isExportedSubpath(specifier: string): boolean;
}

/** Starts a compiler, and throws unless it fails a known-bad file and passes a known-good one. */
export async function openChecker(options: CheckerOptions): Promise<Checker> {
  const { library } = options;
  const project = await realpath(options.project);
  const compiler = await startCompiler(project);
  try {
    await proveCompiler(compiler, project, library);
  } catch (error) {
    await compiler.close();
    throw error;
  }

  return {
    compiler: `TypeScript ${version}`,
    options: compiler.options,
    check: (files) => checkFiles(compiler, library, files),
    propsOf: (component) => withComponentProps(compiler, component, describeProps),
    compareDocs: (subject, markdown) => compareDocs({ compiler, library, subject, markdown }),
    isExportedSubpath: (specifier) => library !== null && isExportedSubpath(project, library, specifier),
    [Symbol.asyncDispose]: () => compiler.close(),
  };
}
