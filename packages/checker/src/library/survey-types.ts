import * as ast from 'typescript/ast';
import { belongsTo, listSpecifiers } from './library-package.ts';
import type { Library } from './library.ts';
import { oncePerLibrary } from './once-per-library.ts';
import { isLibraryFile } from './own-types.ts';

export interface Survey {
  /** The modules that the types import and the compiler cannot find. What comes from them is `any`. */
  readonly missing: readonly string[];
  /** Whether they `export *` from one of those, so that any name may be an export. */
  readonly hidesExports: boolean;
  /** Every word in the types, outside their comments. */
  readonly words: ReadonlySet<string>;
}

/** Reads through the library's own declaration files. */
export const surveyTypes: (library: Library) => Promise<Survey> = oncePerLibrary(survey);

function survey(library: Library): Promise<Survey> {
  const code = listSpecifiers(library).map((specifier) => `import {} from ${JSON.stringify(specifier)};`);
  return library.compiler.compile({ 'vibegate-probe.ts': code.join('\n') }, async ({ checker, sources }) => {
    const missing = new Set<string>();
    const words = new Set<string>();
    const seen = new Set<string>();
    let hidesExports = false;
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
        specifiers.map(async ({ text, parent }, index) => {
          const handle = modules[index]?.declarations[0];
          if (!handle && !belongsTo(library.name, text)) missing.add(text);
          if (!handle && ast.isExportDeclaration(parent) && !parent.exportClause) hidesExports = true;
          if (!handle || seen.has(handle.path) || !isLibraryFile(library, handle.path)) return;
          seen.add(handle.path);
          const declaration = await handle.resolve();
          if (declaration) await visit(declaration.getSourceFile());
        }),
      );
    };
    await Promise.all(sources.map(({ file }) => visit(file)));
    return { missing: [...missing].toSorted(), hidesExports, words };
  });
}
