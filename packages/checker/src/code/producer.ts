import type { LibraryExport } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import { findDeclaration, findOrigin, type Scope } from './origin.ts';
import { attributeName, unwrap } from './syntax.ts';

export interface Producer {
  readonly about: LibraryExport;
  /** `useToast` for what that hook returns, `Select.onChange` for what that callback is handed. */
  readonly name: string;
}

/** The part of the library that handed the agent a value. */
export async function findProducer(
  scope: Scope,
  value: ast.Node,
  nameCallee: typeof findOrigin = findOrigin,
): Promise<Producer | null> {
  const node = unwrap(value);
  if (ast.isCallExpression(node) || ast.isNewExpression(node)) {
    const about = await nameCallee(scope, node.expression);
    return about && { about, name: about.name };
  }
  if (ast.isObjectBindingPattern(node) || ast.isArrayBindingPattern(node)) {
    return producerOfDeclared(scope, node.parent, nameCallee);
  }
  const declaration = ast.isIdentifier(node) ? await findDeclaration(scope, node) : undefined;
  return declaration ? producerOfDeclared(scope, declaration, nameCallee) : null;
}

async function producerOfDeclared(
  scope: Scope,
  declaration: ast.Node,
  nameCallee: typeof findOrigin,
): Promise<Producer | null> {
  if (ast.isBindingElement(declaration)) return findProducer(scope, declaration.parent, nameCallee);
  if (ast.isVariableDeclaration(declaration)) {
    const { initializer, type } = declaration;
    return initializer && !type && !ast.isIdentifier(unwrap(initializer))
      ? findProducer(scope, initializer, nameCallee)
      : null;
  }
  if (!ast.isParameterDeclaration(declaration) || declaration.type) return null;
  const holder = declaration.parent.parent;
  const attribute = holder.parent;
  if (!ast.isJsxExpression(holder) || !ast.isJsxAttribute(attribute)) return null;
  const element = attribute.parent.parent;
  const about = ast.isJsxOpeningLikeElement(element) ? await findOrigin(scope, element.tagName) : null;
  return about && { about, name: `${about.name}.${attributeName(attribute)}` };
}
