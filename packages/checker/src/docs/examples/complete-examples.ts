import * as ast from 'typescript/ast';
import { nameOf, nodesOf } from '../../code/file-index.ts';
import { belongsTo } from '../../library/library-package.ts';
import type { Library, NamedExport } from '../../library/library.ts';
import { describeModule } from '../../library/module-shape.ts';
import type { DocsPage, Example } from '../docs-page.ts';
import { readImports } from '../import-statements.ts';
import {
  exportBinding,
  findFreeNames,
  importBinding,
  readDeclared,
  type Binding,
  type FindBinding,
} from './example-names.ts';
import { findAddedNames, findOwnWords, mentionsPlugin } from './added-names.ts';
import { findHabits, type Declared } from './habits.ts';
import { rewriteExample } from './rewrite-example.ts';

/** An example, with what it takes for granted. */
export interface CompletedExample extends Example {
  readonly fileName: string;
  /** The code to compile, in which no line has moved. */
  readonly rewritten: string;
  /** Statements that declare the library's values which it uses. */
  readonly prelude: string;
  /** Whether it declares all that it uses of the library. */
  readonly standsAlone: boolean;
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

interface ParsedExample {
  readonly example: Example;
  readonly file: ast.SourceFile;
  readonly fileName: string;
  readonly rewritten: string;
  readonly required: ReadonlyMap<string, Binding>;
}

// Far from its declaration, a variable's name says little unless the page or the docs make a habit of it.
const HABIT_OF_PAGE = 2;
const HABIT_OF_DOCS = 3;
const REMEMBERED_FOR_EXAMPLES = 3;
// A variable that hides one of these does so only in its own example.
const GLOBALS = /^(?:console|crypto|document|fetch|history|location|module|performance|process|window)$/;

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
        declared: walk(library, examples, findExport).flatMap((each) => each.declared),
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
      const isForeign = declared.some(([each, binding]) => each === name && !binding);
      if (onPage.get(name) || isForeign) return onPage.get(name) ?? undefined;
      const habit = inAllDocs.get(name) ?? undefined;
      return habit?.isImport && parameters.has(name) ? undefined : habit;
    };
    const steps = walk(library, examples, (name) => find(name) ?? findExport(name));
    const completed = steps.map(({ example, earlier }, index) => ({
      ...complete(library, example, (name) => {
        const known = earlier.has(name.text) ? earlier.get(name.text) : find(name.text);
        // A habit that only this page has starts with its first declaration.
        const isPremature =
          !steps.slice(0, index).some((step) => declares(step, name.text)) &&
          !pages.some((page) => page.holder !== holder && declares(page, name.text));
        if (known && !known.isImport && (isPremature || GLOBALS.test(name.text))) return undefined;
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

async function parseExample(library: Library, example: Example): Promise<ParsedExample> {
  const { code: rewritten, required } = rewriteExample(library.name, example.code);
  // In a `.tsx` file, `<T>(value) => …` is an element that is never closed.
  const fileName = `vibegate-example.${example.isJavaScript || /<\/|\/>/.test(rewritten) ? 'tsx' : 'ts'}`;
  const bindings = [...required].map(async ([name, { specifier, isTakenApart }]) => {
    const isDefault = !isTakenApart && (await describeModule(library, specifier)).hasDefault;
    return [name, importBinding(specifier, isDefault ? 'default' : '*')] as const;
  });
  return {
    example,
    fileName,
    rewritten,
    file: await library.compiler.parse(fileName, `export {}; ${rewritten}`),
    required: new Map(await Promise.all(bindings)),
  };
}

/** Goes down a page, giving each example the imports before it and the variables that were lately in use. */
function walk(
  library: Library,
  examples: readonly ParsedExample[],
  outer: FindBinding,
): { example: ParsedExample; earlier: ReadonlyMap<string, Binding | null>; declared: Declared }[] {
  let latest = new Map<string, Binding | null>();
  const lastSeen = new Map<string, number>();
  return examples.map((example, index) => {
    const isRecent = (name: string): boolean => index - (lastSeen.get(name) ?? 0) <= REMEMBERED_FOR_EXAMPLES;
    const earlier = new Map(
      [...latest].filter(([name, binding]) => !binding || binding.isImport || isRecent(name)),
    );
    const declared = readDeclared(
      library.name,
      example.file,
      (name) =>
        example.required.get(name) ?? (earlier.has(name) ? (earlier.get(name) ?? undefined) : outer(name)),
    );
    latest = new Map([...earlier, ...declared]);
    for (const name of [...declared.keys(), ...findFreeNames(example.file).map(({ text }) => text)]) {
      lastSeen.set(name, index);
    }
    return { example, earlier, declared: [...declared] };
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
    const homes = shown.filter(({ words }) => words.includes(name));
    const isForeign = homes.length > 0 && !homes.some(({ specifier }) => belongsTo(library.name, specifier));
    const found = exports.get(name);
    return found?.isValue && !isForeign ? exportBinding(found) : undefined;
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
