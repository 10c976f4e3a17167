import type { LibraryExport } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import type { Checker } from 'typescript/async';
import type { Compiler } from '../compiler/compiler.ts';
import { propsTypesOf, shapesOf, type Shape } from './props.ts';

/** Asks the compiler for a component's real props. Null when the export is missing or is not a component. */
export async function withComponentProps<Result>(
  compiler: Compiler,
  { specifier, name }: LibraryExport,
  use: (checker: Checker, shapes: readonly Shape[]) => Promise<Result>,
): Promise<Result | null> {
  if (!/^(?:[\w$]+\.)*[A-Z][\w$]*$/.test(name)) return null;
  const members = name.replace(/^[^.]+/, '');
  // A default export goes by its declared name, which the module does not export.
  const probe = `import * as library from ${JSON.stringify(specifier)};\nlibrary.${name};\nlibrary.default${members};`;

  return compiler.compile({ 'probe.ts': probe }, async ({ checker, sources }) => {
    const statements = sources.flatMap(({ file }) => [...file.statements]).filter(ast.isExpressionStatement);
    for (const { expression } of statements) {
      const propsTypes = await propsTypesOf(checker, await checker.getTypeAtLocation(expression));
      if (propsTypes.length > 0) return use(checker, await shapesOf(checker, propsTypes));
    }
    return null;
  });
}
