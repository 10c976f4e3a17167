import * as ast from 'typescript/ast';
import { nameOf, nodesOf } from '../../code/file-index.ts';
import { belongsTo } from '../../library/library-package.ts';
import type { Library, NamedExport } from '../../library/library.ts';
import type { DocsPage, Example } from '../docs-page.ts';
import { isForeign, readImports } from '../import-statements.ts';
import { exportBinding, findFreeNames, type Binding, type FindBinding } from './example-names.ts';
import { findAddedNames, findOwnWords, mentionsPlugin } from './added-names.ts';
import { findHabits, type Declared } from './habits.ts';
import { parseExample, type ParsedExample } from './parse-example.ts';
import { walkPage } from './walk-page.ts';

/** An example, with what it takes for granted. */
export interface CompletedExample extends Example {
  readonly fileName: string;
  /** The code to compile, in which no line has moved. */
  readonly rewritten: string;
  /** Statements that declare the library's values which it uses. */
  readonly prelude: string;
  /** Whether it declares all that it uses of the library. */
  readonly standsAlone: boolean;
  /** The variables that it is taken to share with other examples. */
  readonly borrowed: readonly string[];
  readonly usesLibrary: boolean;
  /** Whether it, or the example before it, brings in a plugin, which may add to the library's objects. */
  readonly hasPlugin: boolean;
  /** Its keys and the names that it registers, from which a library may make members. */
  readonly ownWords: readonly string[];
}

export interface PageContext {
  readonly examples: readonly CompletedExample[];
  /** What the page's examples mean by a name, or else those of all the docs. */
  readonly find: FindBinding;
  /** Names that the docs may have added to the library's objects. */
  readonly addedNames: ReadonlySet<string>;
}

// Far from its declaration, a variable's name says little unless the page or the docs make a habit of it.
const HABIT_OF_PAGE = 2;
const HABIT_OF_DOCS = 3;
// A variable that hides one of these does so only in its own example.
const GLOBALS = /^(?:console|crypto|document|fetch|history|location|module|performance|process|window)$/;
// Any code has variables of these names, so one means the library's only straight after its declaration.
const COMMONPLACE =
  /^(?:.|body|config|ctx|data|err|error|item|options|req|request|res|response|result|value)$/;

/** Gives each example the library's values that it leaves to an earlier example, or to the docs' habits. */
export async function completeExamples<Holder extends { readonly page: DocsPage }>(
  library: Library,
  holders: readonly Holder[],
  exports: ReadonlyMap<string, NamedExport>,
): Promise<(Holder & { readonly context: PageContext })[]> {
  const pages = await Promise.all(
    holders.map(async (holder) => {
      const examples = await Promise.all(holder.page.examples.map((each) => parseExample(library, each)));
      const findExport = findExported(library, holder.page, exports);
      return {
        holder,
        examples,
        findExport,
        declared: walkPage(library, examples, findExport).flatMap((each) => each.declared),
      };
    }),
  );
  const inAllDocs = findHabits(
    pages.flatMap(({ declared }) => declared),
    HABIT_OF_DOCS,
  );
  const addedNames = new Set(
    pages.flatMap(({ examples }) => examples.flatMap(({ file }) => findAddedNames(file))),
  );

  return pages.map(({ holder, examples, findExport, declared }) => {
    const onPage = findHabits(declared, HABIT_OF_PAGE);
    const parameters = new Set(examples.flatMap(({ file }) => parameterNames(file)));
    const find: FindBinding = (name) => {
      const isReaders = declared.some(([each, binding]) => each === name && !binding);
      if (onPage.get(name) || isReaders) return onPage.get(name) ?? undefined;
      const habit = inAllDocs.get(name) ?? undefined;
      return habit?.isImport && parameters.has(name) ? undefined : habit;
    };
    const steps = walkPage(library, examples, (name) => find(name) ?? findExport(name));
    const completed = steps.map(({ example, earlier }, index) => ({
      ...complete(library, example, (name) => {
        const known = earlier.has(name.text) ? earlier.get(name.text) : find(name.text);
        // A habit that only this page has starts with its first declaration.
        const isPremature =
          !steps.slice(0, index).some((step) => declares(step, name.text)) &&
          !pages.some((page) => page.holder !== holder && declares(page, name.text));
        const isStale =
          COMMONPLACE.test(name.text) && !declares(steps[index - 1] ?? { declared: [] }, name.text);
        if (known && !known.isImport && (isPremature || isStale || GLOBALS.test(name.text))) return undefined;
        // Docs that call both a factory and what it makes `app` mean the second by `app.listen()`.
        const usual = inAllDocs.get(name.text);
        if (known?.isImport && usual && !usual.isImport && !isCalled(name)) return usual;
        if (known || earlier.has(name.text)) return known ?? undefined;
        return isUsedAsExport(name) ? findExport(name.text) : undefined;
      }),
      hasPlugin: examples
        .slice(Math.max(index - 1, 0), index + 1)
        .some((each) => mentionsPlugin(library.name, each.example.code)),
    }));
    return { ...holder, context: { find, addedNames, examples: completed } };
  });
}

function complete(
  library: Library,
  { example, file, fileName, rewritten, required }: ParsedExample,
  find: (name: ast.Identifier) => Binding | undefined,
): Omit<CompletedExample, 'hasPlugin'> {
  const assumed = new Map(
    findFreeNames(file).flatMap((name) => {
      const binding = required.get(name.text) ?? find(name);
      return binding ? [[name.text, binding] as const] : [];
    }),
  );
  const imports = readImports(rewritten).filter(({ specifier }) => belongsTo(library.name, specifier));
  return {
    ...example,
    fileName,
    rewritten,
    prelude: [...assumed].map(([name, binding]) => binding.declare(name)).join(' '),
    ownWords: findOwnWords(file),
    standsAlone: [...assumed.keys()].every((name) => required.has(name)),
    borrowed: [...assumed].flatMap(([name, { isImport }]) => (isImport ? [] : name)),
    usesLibrary: assumed.size + imports.length > 0 || rewritten.includes(`import('${library.name}`),
  };
}

/** An export by its name, unless the page imports that name from somewhere else. */
function findExported(
  library: Library,
  page: DocsPage,
  exports: ReadonlyMap<string, NamedExport>,
): FindBinding {
  const shown = page.imports.flatMap(({ code }) => readImports(code));
  return (name) => {
    const found = exports.get(name);
    return found?.isValue && !isForeign(library.name, shown, name) ? exportBinding(found) : undefined;
  };
}

/** A word in lower case that is only read is as likely to be the reader's own variable. */
function isUsedAsExport(name: ast.Identifier): boolean {
  const { parent, text } = name;
  if (isCalled(name)) return true;
  return (
    /^[A-Z]/.test(text) && (ast.isJsxOpeningLikeElement(parent) || ast.isPropertyAccessExpression(parent))
  );
}

function declares({ declared }: { readonly declared: Declared }, name: string): boolean {
  return declared.some(([each]) => each === name);
}

function isCalled(name: ast.Identifier): boolean {
  const { parent } = name;
  return (ast.isCallExpression(parent) || ast.isNewExpression(parent)) && parent.expression === name;
}

function parameterNames(file: ast.SourceFile): string[] {
  return nodesOf(file)
    .filter(ast.isParameterDeclaration)
    .flatMap((parameter) => nameOf(parameter)?.text ?? []);
}
