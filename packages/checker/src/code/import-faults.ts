import type { SignatureParts } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import { belongsTo } from '../library/library-package.ts';
import type { Complaint, Fault } from './fault.ts';
import { findOwnerType } from './members.ts';
import { moduleSpecifierOf, trace, tracePattern, type Scope } from './origin.ts';
import { ancestors, descendants } from './syntax.ts';

const NO_MODULE = new Set([2307, 2732, 2792, 2882]);
const NO_EXPORT = new Set([1192, 2305, 2459, 2460, 2613, 2614, 2724]);
const NO_MEMBER = new Set([2339, 2551, 2694, 2724]);

export async function findImportFault(scope: Scope, { node, diagnostic }: Complaint): Promise<Fault | null> {
  const { code } = diagnostic;
  const { parent } = node;
  const statement = ancestors(node).at(-1) ?? node;
  const fault = (parts: SignatureParts & { specifier: string }, name: string, at: ast.Node): Fault => ({
    parts,
    about: belongsTo(scope.library, parts.specifier) ? { specifier: parts.specifier, name } : null,
    node: at,
    diagnostic,
  });

  if (NO_MODULE.has(code) && ast.isStringLiteral(node)) {
    const isImport = ast.isImportDeclaration(statement);
    const name = isImport ? firstImportedName(statement) : '';
    return fault({ kind: 'unknown-module', specifier: node.text }, name, isImport ? statement : parent);
  }

  const specifier = moduleSpecifierOf(node);
  if (NO_EXPORT.has(code) && specifier !== undefined) {
    const isNamed = ast.isImportSpecifier(parent) || ast.isExportSpecifier(parent);
    const name = isNamed ? (parent.propertyName ?? parent.name).text : 'default';
    return fault({ kind: 'unknown-export', specifier, name }, isNamed ? name : node.getText(), statement);
  }

  const owner = NO_MEMBER.has(code) ? await findOwner(scope, parent) : null;
  if (!owner) return null;
  const name = [owner.name, node.getText()].filter(Boolean).join('.');
  return fault({ kind: 'unknown-export', specifier: owner.specifier, name }, name, parent);
}

/** Whether the fault leaves a name, declared by this node, with no type. */
export function breaksImport({ parts, node, diagnostic }: Fault, declaration: ast.Node): boolean {
  if (!ast.isImportDeclaration(node) || ancestors(declaration).at(-1) !== node) return false;
  const holder = ast.isImportClause(declaration) ? (declaration.name ?? declaration) : declaration;
  const isBlamed = holder.pos <= diagnostic.pos && diagnostic.pos < holder.end;
  return parts.kind === 'unknown-module' || (parts.kind === 'unknown-export' && isBlamed);
}

async function findOwner(scope: Scope, access: ast.Node): ReturnType<typeof trace> {
  if (ast.isPropertyAccessExpression(access)) {
    return (await findOwnerType(scope, access.expression)) ? null : trace(scope, access.expression, 0);
  }
  if (ast.isQualifiedName(access)) return trace(scope, access.left, 0);
  return ast.isBindingElement(access) ? tracePattern(scope, access.parent, 0) : null;
}

function firstImportedName(statement: ast.Node): string {
  return descendants(statement).find(ast.isIdentifier)?.text ?? '';
}
