import * as ast from 'typescript/ast';
import { nameOf, nodesOf } from '../../code/file-index.ts';
import { belongsTo } from '../../library/library-package.ts';
import type { Library, NamedExport } from '../../library/library.ts';
import { describeModule } from '../../library/module-shape.ts';
import type { DocsPage, Example } from '../docs-page.ts';
import { readImports } from '../import-statements.ts';
import { findFreeNames, importBinding, readDeclared, type Binding, type FindBinding } from './example-names.ts';
import { findAddedNames } from './added-names.ts';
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

type Declared = readonly (readonly [name: string, binding: Binding | null])[];

// A name is taken to have a meaning when this share of its declarations agree.
const AGREEMENT = 2 / 3;
// Far from its declarations, a variable's name says little unless the docs make a habit of it.
const HABIT = 3;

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
      return { holder, examples, findExport, declared: walk(library, examples, findExport).flatMap((each) => each.declared) };
    }),
  );
  const inAllDocs = findAgreed(pages.flatMap(({ declared }) => declared), HABIT);
  const addedNames = new Set(pages.flatMap(({ examples }) => examples.flatMap(({ file }) => findAddedNames(file))));

  return pages.map(({ holder, examples, findExport, declared }) => {
    const onPage = findAgreed(declared, 1);
    const parameters = new Set(examples.flatMap(({ file }) => parameterNames(file)));
    const find: FindBinding = (name) => {
      if (onPage.has(name)) return onPage.get(name) ?? undefined;
      const habit = inAllDocs.get(name) ?? undefined;
      return habit?.isImport && parameters.has(name) ? undefined : habit;
    };
    const completed = walk(library, examples, (name) => find(name) ?? findExport(name)).map(({ example, earlier }) =>
      complete(library, example, (name) => {
        if (earlier.has(name.text)) return earlier.get(name.text) ?? undefined;
        return find(name.text) ?? (isUsedAsExport(name) ? findExport(name.text) : undefined);
      }),
    );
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

/** Goes down a page, giving each example with the latest declaration of every name before it. */
function walk(
  library: Library,
  examples: readonly ParsedExample[],
  outer: FindBinding,
): { example: ParsedExample; earlier: ReadonlyMap<string, Binding | null>; declared: Declared }[] {
  let latest = new Map<string, Binding | null>();
  return examples.map((example) => {
    const earlier = latest;
    const declared = readDeclared(
      library.name,
      example.file,
      (name) => example.required.get(name) ?? (earlier.has(name) ? (earlier.get(name) ?? undefined) : outer(name)),
    );
    latest = new Map([...earlier, ...declared]);
    return { example, earlier, declared: [...declared] };
  });
}

function complete(
  library: Library,
  { example, file, fileName, rewritten, required }: ParsedExample,
  find: (name: ast.Identifier) => Binding | undefined,
): CompletedExample {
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
    standsAlone: [...assumed.keys()].every((name) => required.has(name)),
    usesLibrary: assumed.size + imports.length > 0 || rewritten.includes(`import('${library.name}`),
  };
}

function findAgreed(declared: Declared, fewest: number): Map<string, Binding | null> {
  const byName = new Map<string, (Binding | null)[]>();
  for (const [name, binding] of declared) byName.set(name, [...(byName.get(name) ?? []), binding]);
  return new Map(
    [...byName].map(([name, bindings]) => {
      const agreed = bindings.find((binding) => {
        const same = bindings.filter((other) => other?.key === binding?.key).length;
        return same >= bindings.length * AGREEMENT && same >= (binding?.isImport ? 1 : fewest);
      });
      return [name, agreed ?? null];
    }),
  );
}

/** An export by its name, unless the page imports that name from somewhere else. */
function findExported(library: Library, page: DocsPage, exports: ReadonlyMap<string, NamedExport>): FindBinding {
  const shown = page.imports.flatMap(({ code }) => readImports(code));
  return (name) => {
    const homes = shown.filter(({ words }) => words.includes(name));
    const isForeign = homes.length > 0 && !homes.some(({ specifier }) => belongsTo(library.name, specifier));
    const found = exports.get(name);
    return found?.isValue && !isForeign
      ? importBinding(found.specifier, found.isDefault ? 'default' : name)
      : undefined;
  };
}

/** A word in lower case that is only read is as likely to be the reader's own variable. */
function isUsedAsExport(name: ast.Identifier): boolean {
  const { parent, text } = name;
  if (ast.isCallExpression(parent) || ast.isNewExpression(parent)) return parent.expression === name;
  return /^[A-Z]/.test(text) && (ast.isJsxOpeningLikeElement(parent) || ast.isPropertyAccessExpression(parent));
}

function parameterNames(file: ast.SourceFile): string[] {
  return nodesOf(file)
    .filter(ast.isParameterDeclaration)
    .flatMap((parameter) => nameOf(parameter)?.text ?? []);
}
