import * as ast from 'typescript/ast';
import { descendants } from './syntax.ts';

interface FileIndex {
  readonly nodes: readonly ast.Node[];
  readonly declarations: ReadonlyMap<string, readonly ast.Node[]>;
}

const { SyntaxKind } = ast;
const DECLARES_NAME = new Set([
  SyntaxKind.BindingElement,
  SyntaxKind.ClassDeclaration,
  SyntaxKind.ClassExpression,
  SyntaxKind.EnumDeclaration,
  SyntaxKind.FunctionDeclaration,
  SyntaxKind.FunctionExpression,
  SyntaxKind.ImportClause,
  SyntaxKind.ImportEqualsDeclaration,
  SyntaxKind.ImportSpecifier,
  SyntaxKind.InterfaceDeclaration,
  SyntaxKind.ModuleDeclaration,
  SyntaxKind.NamespaceImport,
  SyntaxKind.Parameter,
  SyntaxKind.TypeAliasDeclaration,
  SyntaxKind.TypeParameter,
  SyntaxKind.VariableDeclaration,
]);

const indexes = new WeakMap<ast.SourceFile, FileIndex>();

export function nodesOf(file: ast.SourceFile): readonly ast.Node[] {
  return indexOf(file).nodes;
}

/** Every declaration of this name in its file. Most names have one, which saves asking the compiler. */
export function declarationsOf(identifier: ast.Identifier): readonly ast.Node[] {
  return indexOf(identifier.getSourceFile()).declarations.get(identifier.text) ?? [];
}

export function nameOf(declaration: ast.Node): ast.Identifier | undefined {
  const { name } = declaration as { readonly name?: ast.Node };
  return name && ast.isIdentifier(name) ? name : undefined;
}

function indexOf(file: ast.SourceFile): FileIndex {
  const known = indexes.get(file);
  if (known) return known;
  const nodes = descendants(file);
  const declarations = new Map<string, ast.Node[]>();
  for (const node of nodes) {
    const name = DECLARES_NAME.has(node.kind) ? nameOf(node)?.text : undefined;
    if (name !== undefined) declarations.set(name, [...(declarations.get(name) ?? []), node]);
  }
  indexes.set(file, { nodes, declarations });
  return { nodes, declarations };
}
