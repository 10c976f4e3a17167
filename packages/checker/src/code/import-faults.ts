import type { LibraryExport, SignatureParts } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import type { Diagnostic } from 'typescript/async';
import { belongsTo } from '../library/library-package.ts';
import { moduleSpecifierOf, trace, type Scope } from './origin.ts';
import { ancestors, descendants } from './syntax.ts';

export interface Fault {
  readonly parts: SignatureParts;
  readonly about: LibraryExport | null;
  readonly node: ast.Node;
}

const NO_MODULE = new Set([2307, 2732, 2792, 2882]);
const NO_EXPORT = new Set([1192, 2305, 2459, 2460, 2613, 2614, 2724]);
const NO_MEMBER = new Set([2339, 2551]);

export async function findImportFault(
  scope: Scope,
  node: ast.Node,
  { code }: Diagnostic,
): Promise<Fault | null> {
  const statement = ancestors(node).at(-1) ?? node;
  const fault = (parts: SignatureParts & { specifier: string }, name: string, at: ast.Node): Fault => ({
    parts,
    about: belongsTo(scope.library, parts.specifier) ? { specifier: parts.specifier, name } : null,
    node: at,
  });

  if (NO_MODULE.has(code) && ast.isStringLiteral(node)) {
    const isImport = ast.isImportDeclaration(statement);
    const name = isImport ? firstImportedName(statement) : '';
    return fault({ kind: 'unknown-module', specifier: node.text }, name, isImport ? statement : node.parent);
  }

  const { parent } = node;
  const specifier = moduleSpecifierOf(node);
  if (NO_EXPORT.has(code) && specifier !== undefined) {
    const isNamed = ast.isImportSpecifier(parent) || ast.isExportSpecifier(parent);
    const name = isNamed ? (parent.propertyName ?? parent.name).text : 'default';
    return fault({ kind: 'unknown-export', specifier, name }, isNamed ? name : node.getText(), statement);
  }

  if (NO_MEMBER.has(code) && ast.isPropertyAccessExpression(parent)) {
    const owner = await trace(scope, parent.expression, 0);
    if (!owner) return null;
    const name = [owner.name, parent.name.text].filter(Boolean).join('.');
    return fault({ kind: 'unknown-export', specifier: owner.specifier, name }, name, parent);
  }
  return null;
}

function firstImportedName(statement: ast.Node): string {
  return descendants(statement).find(ast.isIdentifier)?.text ?? '';
}
