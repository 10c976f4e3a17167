import type { LibraryExport } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import { SymbolFlags, type Diagnostic, type Type } from 'typescript/async';
import { declarationsOf, nameOf, nodesOf } from './file-index.ts';
import { trace, type Scope } from './origin.ts';
import { findProducer } from './producer.ts';
import { unwrap } from './syntax.ts';

type Members = ReadonlyMap<ast.Node, string>;

interface NamedType {
  readonly name: string;
  readonly isClass: boolean;
}

const NAMED_TYPE = SymbolFlags.Class | SymbolFlags.Interface | SymbolFlags.TypeAlias;
const NO_MEMBER = new Set([2339, 2551]);
const HOOK = /(^|\.)use[A-Z]\w*$/;

const namedTypes = new WeakMap<Type, Promise<NamedType | null>>();

/**
 * The library's class or type that a value is of. One object can come from `new`, a factory, a chain of calls or a
 * parameter, and only its type gives its members one name. Null for what a hook or an element hands over, which is
 * named after that, and for an export other than an instance of a class, which is named after itself.
 */
export async function findOwnerType(scope: Scope, value: ast.Node): Promise<LibraryExport | null> {
  const [owner = null] = await findOwners(scope, [value]);
  return owner;
}

/** `Type.member` for each member that a file takes from a value of one of the library's types, by the node that takes it. */
export async function findMembers(scope: Scope, file: ast.SourceFile): Promise<Members> {
  const accesses = nodesOf(file).flatMap((node) => {
    if (ast.isPropertyAccessExpression(node)) return { node, value: node.expression, member: node.name.text };
    if (!ast.isBindingElement(node) || !ast.isObjectBindingPattern(node.parent)) return [];
    const key = node.propertyName ?? node.name;
    return key && !node.dotDotDotToken ? { node, value: node.parent, member: key.getText() } : [];
  });
  // Asking for a type is the costly part of a check, and a global such as `Math` is not the library's.
  const asked = accesses.filter(({ value }) => !ast.isIdentifier(value) || declarationsOf(value).length > 0);
  const owners = await findOwners(
    scope,
    asked.map(({ value }) => value),
  );
  return new Map(
    asked.flatMap(({ node, member }, index) => {
      const owner = owners[index];
      return owner ? [[node, `${owner.name}.${member}`] as const] : [];
    }),
  );
}

/** A member that does not exist is an error, and not a use that went unchecked. */
export function withoutAbsent(members: Members, errors: readonly Diagnostic[]): Members {
  const absent = new Set(errors.filter(({ code }) => NO_MEMBER.has(code)).map(({ end }) => end));
  return new Map([...members].filter(([node]) => !absent.has(node.end)));
}

async function findOwners(scope: Scope, values: readonly ast.Node[]): Promise<(LibraryExport | null)[]> {
  const { checker, library } = scope;
  if (library === null || values.length === 0) return [];
  const types = await checker.getTypeAtLocation([...values]);
  return Promise.all(
    values.map(async (value, index) => {
      const type = types[index];
      if (!type) return null;
      const pending = namedTypes.get(type) ?? nameType(type, scope);
      namedTypes.set(type, pending);
      const named = await pending;
      if (!named) return null;
      if (await trace(scope, unwrap(value), 0)) {
        return named.isClass ? { specifier: library, name: named.name } : null;
      }
      const producer = await findProducer(scope, value);
      const isNamedAfterSource =
        producer && (HOOK.test(producer.name) || producer.name !== producer.about.name);
      return isNamedAfterSource ? null : { specifier: library, name: named.name };
    }),
  );
}

async function nameType(given: Type, scope: Scope): Promise<NamedType | null> {
  const type = given.isUnionType() ? await given.getNonNullableType() : given;
  for (const symbol of await Promise.all([type.getSymbol(), type.getAliasSymbol()])) {
    const [declaration] = symbol?.declarations ?? [];
    if (!symbol || !(symbol.flags & NAMED_TYPE) || !declaration || !scope.isLibraryPath(declaration.path)) {
      continue;
    }
    const isClass = (symbol.flags & SymbolFlags.Class) !== 0;
    // A class itself has the same symbol as its instances.
    if (isClass && (await type.getConstructSignatures()).length > 0) return null;
    const node = symbol.name === 'default' ? await declaration.resolve() : undefined;
    const name = node ? nameOf(node)?.text : symbol.name;
    return name === undefined ? null : { name, isClass };
  }
  // An intersection with no name of its own goes by the first of its parts that has one.
  const parts = type.isIntersectionType() ? await type.getTypes() : [];
  return (await Promise.all(parts.map((part) => nameType(part, scope)))).find(Boolean) ?? null;
}
