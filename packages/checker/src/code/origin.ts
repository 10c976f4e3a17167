import type { LibraryExport } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import { SymbolFlags, type Checker, type Symbol as TypeSymbol } from 'typescript/async';
import { belongsTo } from '../library/library-package.ts';
import { ancestors } from './syntax.ts';

export interface Scope {
  readonly checker: Checker;
  readonly library: string | null;
}

// Real chains of aliases are short; a longer one is a cycle.
const MAX_HOPS = 16;

/** The library export behind an expression, through renamed imports, namespaces, re-exports and plain aliases. */
export async function findOrigin(scope: Scope, node: ast.Node): Promise<LibraryExport | null> {
  const origin = await trace(scope, node, 0);
  return origin?.name ? origin : null;
}

export function moduleSpecifierOf(node: ast.Node): string | undefined {
  const statement = ancestors(node).find(
    (each) => ast.isImportDeclaration(each) || ast.isExportDeclaration(each),
  );
  const specifier = statement?.moduleSpecifier;
  return specifier && ast.isStringLiteral(specifier) ? specifier.text : undefined;
}

/** A namespace import has the empty name. */
export async function trace(scope: Scope, node: ast.Node, hops: number): Promise<LibraryExport | null> {
  if (scope.library === null || hops > MAX_HOPS) return null;
  if (ast.isParenthesizedExpression(node)) return trace(scope, node.expression, hops);
  if (ast.isPropertyAccessExpression(node)) {
    return member(await trace(scope, node.expression, hops), node.name.text);
  }
  return ast.isIdentifier(node)
    ? traceSymbol(scope, await scope.checker.getSymbolAtLocation(node), hops)
    : null;
}

async function traceSymbol(
  scope: Scope,
  symbol: TypeSymbol | undefined,
  hops: number,
): Promise<LibraryExport | null> {
  const declaration = hops > MAX_HOPS ? undefined : await symbol?.declarations[0]?.resolve();
  if (!symbol || !declaration) return null;

  if (ast.isVariableDeclaration(declaration)) {
    return declaration.initializer ? trace(scope, declaration.initializer, hops + 1) : null;
  }
  if (ast.isBindingElement(declaration)) {
    const variable = declaration.parent.parent;
    const key = declaration.propertyName ?? declaration.name;
    if (!key || !ast.isVariableDeclaration(variable) || !variable.initializer) return null;
    return member(await trace(scope, variable.initializer, hops + 1), key.getText());
  }
  if (!(symbol.flags & SymbolFlags.Alias)) return null;

  const specifier = moduleSpecifierOf(declaration);
  if (specifier === undefined || !belongsTo(scope.library, specifier)) {
    const isOwnCode = specifier === undefined || !symbol.declarations[0]?.path.includes('/node_modules/');
    return isOwnCode
      ? traceSymbol(scope, await scope.checker.getImmediateAliasedSymbol(symbol), hops + 1)
      : null;
  }
  if (ast.isNamespaceImport(declaration) || ast.isNamespaceExport(declaration)) {
    return { specifier, name: '' };
  }
  const isNamed = ast.isImportSpecifier(declaration) || ast.isExportSpecifier(declaration);
  const name = isNamed ? (declaration.propertyName ?? declaration.name).text : 'default';
  return { specifier, name: name === 'default' ? await defaultExportName(scope.checker, symbol) : name };
}

async function defaultExportName(checker: Checker, symbol: TypeSymbol): Promise<string> {
  const declaration = await (await checker.getAliasedSymbol(symbol)).declarations[0]?.resolve();
  const name = declaration && 'name' in declaration ? (declaration.name as ast.Node | undefined) : undefined;
  return name?.getText() ?? 'default';
}

function member(owner: LibraryExport | null, name: string): LibraryExport | null {
  return owner && { specifier: owner.specifier, name: owner.name === '' ? name : `${owner.name}.${name}` };
}
