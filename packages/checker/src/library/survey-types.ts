import * as ast from 'typescript/ast';
import { belongsTo, listSpecifiers } from './library-package.ts';
import type { Library } from './library.ts';
import { isLibraryFile } from './own-types.ts';

export interface Survey {
  /** The modules that the types import and the compiler cannot find. What comes from them is `any`. */
  readonly missing: readonly string[];
  /** Every word in the types, outside their comments. */
  readonly words: ReadonlySet<string>;
}

const known = new WeakMap<Library, Promise<Survey>>();

/** Reads through the library's own declaration files. */
export function surveyTypes(library: Library): Promise<Survey> {
  const surveyed = known.get(library) ?? survey(library);
  known.set(library, surveyed);
  return surveyed;
}

function survey(library: Library): Promise<Survey> {
  const code = listSpecifiers(library).map((specifier) => `import {} from ${JSON.stringify(specifier)};`);
  return library.compiler.compile({ 'vibegate-probe.ts': code.join('\n') }, async ({ checker, sources }) => {
    const missing = new Set<string>();
    const words = new Set<string>();
    const seen = new Set<string>();
    const visit = async (file: ast.SourceFile): Promise<void> => {
      for (const [word] of file.text.replaceAll(/\/\*.*?\*\//gs, '').matchAll(/[\w$]+/g)) words.add(word);
      const specifiers = [...file.statements]
        .filter(
          (each) => ast.isExportDeclaration(each) || (ast.isImportDeclaration(each) && each.importClause),
        )
        .flatMap((each) => (each as ast.ExportDeclaration).moduleSpecifier ?? [])
        .filter(ast.isStringLiteral);
      const modules = specifiers.length > 0 ? await checker.getSymbolAtLocation(specifiers) : [];
      await Promise.all(
        specifiers.map(async ({ text }, index) => {
          const handle = modules[index]?.declarations[0];
          if (!handle && !belongsTo(library.name, text)) missing.add(text);
          if (!handle || seen.has(handle.path) || !isLibraryFile(library, handle.path)) return;
          seen.add(handle.path);
          const declaration = await handle.resolve();
          if (declaration) await visit(declaration.getSourceFile());
        }),
      );
    };
    await Promise.all(sources.map(({ file }) => visit(file)));
    return { missing: [...missing].toSorted(), words };
  });
}
