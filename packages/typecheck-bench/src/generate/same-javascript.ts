import { startCompilerProcess } from '@vibegate/checker/internal';
import { basename } from 'node:path';
import { transform } from 'esbuild';
import * as ast from 'typescript/ast';
import { JsxEmit, ModuleKind, ScriptTarget, type API, type RawCompilerOptions } from 'typescript/async';
import type { Project } from '../compiler/project.ts';
import type { Edits } from '../compiler/view.ts';

const DECLARATIONS = /\.d\.([\w-]+\.)?[cm]?ts$/;
// Its values are written into the files that use it, which are not compared.
const CONSTANT_ENUM = /\bconst\s+enum\b/;

/**
 * Whether a repair emits the reference's JavaScript, apart from formatting, comments and the order of imports. Both are
 * edits to the project. False does not say that the repair is wrong, only that it is unverified.
 */
export async function emitsSameJavaScript(
  project: Project,
  reference: Edits,
  repair: Edits,
): Promise<boolean> {
  const { differing, options } = await project.withViews(async (view) => {
    await using start = await view();
    const textIn = (edits: Edits, path: string): string | undefined =>
      Object.hasOwn(edits, path) ? (edits[path] ?? undefined) : start.read(path);
    return {
      differing: Object.keys({ ...reference, ...repair })
        .map((path) => ({ path, texts: [textIn(reference, path), textIn(repair, path)] }))
        .filter(({ texts: [one, other] }) => one !== other),
      options: start.program.getCompilerOptions(),
    };
  });
  if (differing.length === 0) return true;

  await using compiler = await startCompilerProcess(project.folder);
  for (const { path, texts } of differing) {
    if (!/\.[cm]?tsx?$/.test(path) || texts.includes(undefined)) return false;
    const [one, other] = await compiler.guard(() =>
      Promise.all(texts.map((text = '') => describeEmit(compiler.api, basename(path), text, options))),
    );
    if (one === undefined || one !== other) return false;
  }
  return true;
}

/** Undefined if the file's effect cannot be told from the file alone. */
async function describeEmit(
  api: API,
  name: string,
  text: string,
  options: RawCompilerOptions,
): Promise<string | undefined> {
  const isDeclarations = DECLARATIONS.test(name);
  if (CONSTANT_ENUM.test(text) && (isDeclarations || /\bdeclare\b/.test(text))) return undefined;
  if (isDeclarations) return '';
  const { outputText, diagnostics = [] } = await api.transpileModule(text, {
    // As a plain module, whose imports can be told from its code.
    fileName: name.endsWith('x') ? 'file.tsx' : 'file.ts',
    reportDiagnostics: true,
    compilerOptions: {
      target: ScriptTarget.ESNext,
      module: ModuleKind.Preserve,
      jsx: JsxEmit.ReactJSX,
      preserveConstEnums: true,
      verbatimModuleSyntax: options.verbatimModuleSyntax,
      experimentalDecorators: options.experimentalDecorators,
      emitDecoratorMetadata: options.emitDecoratorMetadata,
    },
  });
  if (diagnostics.length > 0) return undefined;
  // The compiler keeps quotes, brackets and line breaks as they were written, and this printer does not.
  const printed = await transform(outputText, {
    format: 'esm',
    minifyWhitespace: true,
    treeShaking: false,
    legalComments: 'none',
    logLevel: 'silent',
  }).catch(() => undefined);
  if (!printed) return undefined;

  await using parsed = await api.createSourceFile('/emitted.js', printed.code);
  const { statements } = parsed.sourceFile;
  const imports = new Set(statements.filter((each) => ast.isImportDeclaration(each)).flatMap(describeImport));
  const code = statements.filter((each) => !ast.isImportDeclaration(each)).map((each) => each.getText());
  return JSON.stringify([[...imports].toSorted(), code]);
}

/** The module and each name taken from it, so that neither order nor grouping counts. */
function describeImport({ moduleSpecifier, importClause, attributes }: ast.ImportDeclaration): string[] {
  const module = moduleSpecifier.getText() + (attributes?.getText() ?? '');
  const bindings = importClause?.namedBindings;
  const named = bindings && ast.isNamedImports(bindings) ? bindings.elements : bindings ? [bindings] : [];
  const names = named.map((each) => each.getText());
  if (importClause?.name) names.push(`default as ${importClause.name.text}`);
  return [module, ...names.map((each) => `${module} ${each}`)];
}
