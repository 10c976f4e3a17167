import { realpath } from 'node:fs/promises';
import { inferFindings, type CompilerError, type Finding, type LibraryExport } from '@vibegate/signature';
import { version } from 'typescript';
import { checkFiles, type CheckResult } from './code/check-files.ts';
import { checkPaths, type PathsResult } from './code/check-paths.ts';
import { inspectFiles, type ReadAttempt } from './code/inspect-files.ts';
import { readAttempts, type StoredAttempts } from './code/read-attempts.ts';
import { startCompiler } from './compiler/compiler.ts';
import { proveCompiler } from './compiler/controls.ts';
import type { Files } from './compiler/placement.ts';
import type { Audit, DocsSource } from './docs/audit.ts';
import type { DocsComparison } from './docs/compare-docs.ts';
import { describeTypes } from './library/describe-types.ts';
import { withComponentProps } from './library/library-api.ts';
import {
  isExportedSubpath,
  isPackageFile,
  listSpecifiers,
  matchOwnFiles,
  requirePackage,
} from './library/library-package.ts';
import { listTopics, listValues, openLibrary, type Library } from './library/library.ts';
import { describeOwnProps, type OwnProp } from './library/own-props.ts';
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
  /** The folder that the library is installed in. */
  readonly libraryFolder: string | null;
  /**
   * Checks one attempt's files as if they were in the project, without writing them there. No check affects another,
   * and checks that are started together are many times faster. It rejects where the compiler spins or crashes on the
   * files: see `orUnmeasured`.
   */
  check(files: Files): Promise<CheckResult>;
  /**
   * As `check`, and hands `read` the syntax trees and types that the check has made. The types last until `read` ends.
   * `read` must not wait for another call on this checker, and may be called more than once.
   */
  inspect<Value>(files: Files, read: ReadAttempt<Value>): Promise<{ checked: CheckResult; value: Value }>;
  /** Checks files on disk, and those in folders, each as an attempt of its own. */
  checkPaths(paths: readonly string[]): Promise<PathsResult>;
  /** Reads files on disk, and those in folders, each with what it imports. */
  readAttempts(paths: readonly string[]): StoredAttempts;
  /** The best findings that stored messages and the library's types can give, where the code is lost. */
  inferFindings(
    errors: readonly Pick<CompilerError, 'file' | 'line' | 'code' | 'message'>[],
  ): Promise<Finding[]>;
  /** A component's real props, or null when the export is not a component. */
  propsOf(component: LibraryExport): Promise<PropInfo[] | null>;
  /** Those of these props that the library itself gave a component, or null when the export is not a component. */
  ownPropsOf(component: LibraryExport, names: readonly string[]): Promise<OwnProp[] | null>;
  /** The values that the library exports, members such as `Card.Root` included. None where there is no library. */
  listValues(): Promise<LibraryExport[]>;
  /** The names that docs may have a page for: the library's components, hooks and modules. */
  listTopics(): Promise<string[]>;
  /** Lists where a Markdown page about one export contradicts the types. */
  compareDocs(subject: LibraryExport, markdown: string): Promise<DocsComparison>;
  /** Lists where any of these pages contradicts the types. */
  auditDocs(sources: readonly DocsSource[]): Promise<Audit>;
  /** Whether the library's package really offers this import path. */
  isExportedSubpath(specifier: string): boolean;
  /** The same for any package. Undefined where the path leads into no installed package. */
  isPackageFile(specifier: string): boolean | undefined;
}

/** Starts a compiler, and throws unless it fails a known-bad file and passes a known-good one. */
export async function openChecker(options: CheckerOptions): Promise<Checker> {
  const name = options.library;
  const project = await realpath(options.project).catch((error: unknown) => {
    throw new Error(`The project folder ${options.project} does not exist.`, { cause: error });
  });
  const installed = name === null ? null : requirePackage(project, name);
  const entry = installed && listSpecifiers(installed)[0];
  const compiler = await startCompiler(
    project,
    entry,
    installed ? matchOwnFiles(project, installed) : () => false,
  );
  try {
    await proveCompiler(compiler, name, entry);
  } catch (error) {
    await compiler.close();
    throw error;
  }

  const library = installed && openLibrary(installed, compiler);
  const needLibrary = (): Library => {
    if (library) return library;
    throw new Error('This checker was opened with no library, so it has no types to compare with.');
  };
  const check: Checker['check'] = (files) => checkFiles(compiler, name, files);
  return {
    compiler: `TypeScript ${version}`,
    options: compiler.options,
    libraryFolder: installed?.folder ?? null,
    check,
    inspect: (files, read) => inspectFiles(compiler, name, files, read),
    checkPaths: (paths) =>
      checkPaths({ project, library: name, sourceFiles: compiler.sourceFiles, check }, paths),
    readAttempts: (paths) => readAttempts(project, name, paths),
    async inferFindings(errors) {
      const messages = errors.map(({ message }) => message);
      return inferFindings(
        errors,
        library && errors.length > 0 ? await describeTypes(library, messages) : undefined,
      );
    },
    propsOf: (component) => withComponentProps(compiler, component, describeProps),
    ownPropsOf: (component, names) =>
      withComponentProps(compiler, component, (types, shapes) => describeOwnProps(types, shapes, names)),
    listValues: async () => (library ? listValues(library) : []),
    listTopics: () => listTopics(needLibrary()),
    // The Markdown parsers take longer to load than a check takes to run.
    compareDocs: async (subject, markdown) =>
      library
        ? (await import('./docs/compare-docs.ts')).compareDocs(library, subject, markdown)
        : { drifts: [], comparedProps: false, comparedExamples: false },
    auditDocs: async (sources) => (await import('./docs/audit.ts')).auditDocs(needLibrary(), sources),
    isExportedSubpath: (specifier) => installed !== null && isExportedSubpath(installed, specifier),
    isPackageFile: (specifier) => isPackageFile(project, specifier),
    [Symbol.asyncDispose]: () => compiler.close(),
  };
}
