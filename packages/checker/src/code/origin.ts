import type { LibraryExport } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import { SymbolFlags, type Checker } from 'typescript/async';
import { belongsTo } from '../library/library-package.ts';
import { declarationsOf, nameOf } from './file-index.ts';
import { ancestors } from './syntax.ts';

/** What the analysis of one attempt works with. */
export interface Scope {
  readonly checker: Checker;
  readonly library: string | null;
  readonly isLibraryPath: (path: string) => boolean;
  /** Where each import was found to lead. */
  readonly imports: Map<ast.Node, Promise<LibraryExport | null>>;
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

export async function findDeclaration(
  { checker }: Scope,
  name: ast.Identifier,
): Promise<ast.Node | undefined> {
  const declarations = declarationsOf(name);
  if (declarations.length <= 1) return declarations[0];
  const handle = (await checker.getSymbolAtLocation(name))?.declarations[0];
  return handle?.path === name.getSourceFile().path ? handle.resolve() : undefined;
}

/** A namespace import has the empty name. */
export async function trace(scope: Scope, node: ast.Node, hops: number): Promise<LibraryExport | null> {
  if (scope.library === null || hops > MAX_HOPS) return null;
  if (ast.isCallExpression(node)) return traceCall(scope, node, hops + 1);
  if (
    ast.isParenthesizedExpression(node) ||
    ast.isAwaitExpression(node) ||
    ast.isExpressionWithTypeArguments(node)
  ) {
    return trace(scope, node.expression, hops);
  }
  if (ast.isPropertyAccessExpression(node)) {
    return member(await trace(scope, node.expression, hops), node.name.text);
  }
  if (ast.isQualifiedName(node)) return member(await trace(scope, node.left, hops), node.right.text);
  const declaration = ast.isIdentifier(node) ? await findDeclaration(scope, node) : undefined;
  return declaration ? traceDeclaration(scope, declaration, hops + 1) : null;
}

/** `import()` gives a module, and React's `memo` and `lazy` give a component that takes the same props. */
async function traceCall(
  scope: Scope,
  { expression, arguments: [first] }: ast.CallExpression,
  hops: number,
): Promise<LibraryExport | null> {
  if (!first) return null;
  if (expression.kind === ast.SyntaxKind.ImportKeyword) {
    return ast.isStringLiteral(first) && belongsTo(scope.library, first.text)
      ? { specifier: first.text, name: '' }
      : null;
  }
  const callee = ast.isPropertyAccessExpression(expression) ? expression.name : expression;
  const wrapper = ast.isIdentifier(callee) ? callee.text : '';
  if (wrapper === 'memo') return trace(scope, first, hops);
  const module =
    wrapper === 'lazy' && ast.isArrowFunction(first) ? await trace(scope, first.body, hops) : null;
  return module?.name === '' ? member(module, nameOfModule(module.specifier)) : null;
}

/** What a destructuring pattern takes apart, where that is the library or a part of it. */
export async function tracePattern(
  scope: Scope,
  pattern: ast.Node,
  hops: number,
): Promise<LibraryExport | null> {
  return ast.isObjectBindingPattern(pattern) ? traceDeclaration(scope, pattern.parent, hops) : null;
}

async function traceDeclaration(
  scope: Scope,
  declaration: ast.Node,
  hops: number,
): Promise<LibraryExport | null> {
  if (hops > MAX_HOPS) return null;
  if (ast.isVariableDeclaration(declaration)) {
    return declaration.initializer ? trace(scope, declaration.initializer, hops) : null;
  }
  if (ast.isExportAssignment(declaration)) return trace(scope, declaration.expression, hops);
  if (ast.isBindingElement(declaration)) {
    const key = declaration.propertyName ?? declaration.name;
    return key ? member(await tracePattern(scope, declaration.parent, hops), key.getText()) : null;
  }
  if (ast.isImportEqualsDeclaration(declaration)) return traceRequire(scope, declaration, hops);
  if (!isAlias(declaration)) return null;
  // Only the first hop is kept: a later one may be part of a cycle, and would wait for itself.
  if (hops > 1) return traceAlias(scope, declaration, hops);
  const origin = scope.imports.get(declaration) ?? traceAlias(scope, declaration, hops);
  scope.imports.set(declaration, origin);
  return origin;
}

/** `import x = require()` gives what a CommonJS module assigns to its exports, as a default import does. */
async function traceRequire(
  scope: Scope,
  declaration: ast.ImportEqualsDeclaration,
  hops: number,
): Promise<LibraryExport | null> {
  const reference = declaration.moduleReference;
  if (!ast.isExternalModuleReference(reference)) return trace(scope, reference, hops);
  const specifier = ast.isStringLiteral(reference.expression) ? reference.expression.text : '';
  if (!belongsTo(scope.library, specifier)) return null;
  return { specifier, name: await nameDefaultExport(scope.checker, declaration, specifier) };
}

function isAlias(node: ast.Node): boolean {
  return isNamed(node) || isNamespace(node) || ast.isImportClause(node);
}

function isNamed(node: ast.Node): node is ast.ImportSpecifier | ast.ExportSpecifier {
  return ast.isImportSpecifier(node) || ast.isExportSpecifier(node);
}

function isNamespace(node: ast.Node): boolean {
  return ast.isNamespaceImport(node) || ast.isNamespaceExport(node);
}

async function traceAlias(scope: Scope, alias: ast.Node, hops: number): Promise<LibraryExport | null> {
  const { checker, library } = scope;
  const specifier = moduleSpecifierOf(alias);
  if (specifier !== undefined && belongsTo(library, specifier)) {
    if (isNamespace(alias)) return { specifier, name: '' };
    const name = isNamed(alias) ? (alias.propertyName ?? alias.name).text : 'default';
    return {
      specifier,
      name: name === 'default' ? await nameDefaultExport(checker, alias, specifier) : name,
    };
  }
  if (specifier === 'react') return null;

  const symbol = await checker.getSymbolAtLocation(nameOf(alias) ?? alias);
  const target =
    symbol && symbol.flags & SymbolFlags.Alias ? await checker.getImmediateAliasedSymbol(symbol) : undefined;
  const handle = target?.declarations[0];
  if (!target || !handle || library === null) return null;
  // `export *` leads straight into the library, past any import that names it.
  if (scope.isLibraryPath(handle.path)) return { specifier: library, name: target.name };
  const declaration = handle.path.includes('/node_modules/') ? undefined : await handle.resolve();
  return declaration ? traceDeclaration(scope, declaration, hops + 1) : null;
}

/** By its declared name, or else by its module's. A default export that is only a namespace has the empty name. */
async function nameDefaultExport(checker: Checker, alias: ast.Node, specifier: string): Promise<string> {
  const symbol = await checker.getSymbolAtLocation(nameOf(alias) ?? alias);
  const target = symbol && (await checker.getAliasedSymbol(symbol));
  const callable = SymbolFlags.Function | SymbolFlags.Class | SymbolFlags.Variable;
  if (target && target.flags & SymbolFlags.ValueModule && !(target.flags & callable)) return '';
  const declaration = await target?.declarations[0]?.resolve();
  const declared = declaration && nameOf(declaration)?.text;
  return declared && !declared.startsWith('_default') ? declared : nameOfModule(specifier);
}

function nameOfModule(specifier: string): string {
  return /\/([A-Za-z]\w*)$/.exec(specifier)?.[1] ?? 'default';
}

function member(owner: LibraryExport | null, name: string): LibraryExport | null {
  return owner && { specifier: owner.specifier, name: owner.name === '' ? name : `${owner.name}.${name}` };
}
