import * as ast from 'typescript/ast';
import type { Code } from '../syntax/code.ts';
import { stringOf } from '../syntax/expressions.ts';
import { quote, type Quote } from './declarations.ts';

export interface SheetImport extends Quote {
  readonly specifier: string;
}

/** The compiler knows nothing of style sheets: it finds none, or all that `declare module '*.css'` matches. */
export function findSheetImports({ trees }: Code): SheetImport[] {
  return trees.flatMap((tree) =>
    tree.nodes.filter(ast.isImportDeclaration).flatMap(({ moduleSpecifier: node }) => {
      const specifier = stringOf(node) ?? '';
      return /\.(?:css|s[ac]ss|less)$/.test(specifier) ? [{ ...quote({ tree, node }), specifier }] : [];
    }),
  );
}
