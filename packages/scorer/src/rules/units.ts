import * as ast from 'typescript/ast';
import { isStylingProp } from '../styling/element-styles.ts';
import type { Styling } from '../styling/styling.ts';
import type { Code } from '../syntax/code.ts';
import { isStep } from '../syntax/tree.ts';

/** The size of code, in what a formatter cannot change. Comments, text and the contents of data count for nothing. */
export interface Units {
  /** Statements, elements, and props other than styling. */
  readonly work: ReadonlySet<ast.Node>;
  /** Imported names, and types with their members. */
  readonly declarations: ReadonlySet<ast.Node>;
  /** Those two, and the styling decisions. */
  readonly total: number;
}

const { SyntaxKind } = ast;
const DECLARATIONS = new Set([
  SyntaxKind.ImportSpecifier,
  SyntaxKind.InterfaceDeclaration,
  SyntaxKind.MethodSignature,
  SyntaxKind.NamespaceImport,
  SyntaxKind.PropertySignature,
  SyntaxKind.TypeAliasDeclaration,
]);

export function countUnits({ trees, elements }: Code, { decisions }: Styling): Units {
  const nodes = trees.flatMap((tree) => tree.nodes);
  const declarations = new Set(
    nodes.filter((node) => DECLARATIONS.has(node.kind) || (ast.isImportClause(node) && node.name)),
  );
  const work = new Set([
    ...nodes.filter((node) => isStep(node) && !declarations.has(node) && !ast.isImportDeclaration(node)),
    ...elements.flatMap((element) =>
      [...element.props].flatMap(([name, prop]) => (isStylingProp(element, name) ? [] : prop)),
    ),
  ]);
  return { work, declarations, total: work.size + declarations.size + decisions.length };
}
