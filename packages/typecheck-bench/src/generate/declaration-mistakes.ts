import * as ast from 'typescript/ast';
import { removeItem, replace, swap, type Edit } from './edit.ts';
import type { MistakeKinds } from './mistake.ts';
import { otherNames } from './other-names.ts';

const OTHER_PRIMITIVES: Readonly<Record<string, readonly string[]>> = {
  string: ['number', 'string[]'],
  number: ['string', 'boolean'],
  boolean: ['string', 'number'],
};

/** Mistakes in a declaration, which may fail in the files that use it. */
export const DECLARATION_MISTAKES: MistakeKinds = {
  'wrong-return-type'(node) {
    if (!isCallable(node) || !node.type) return undefined;
    const isPromise = ast.isTypeReferenceNode(node.type) && node.type.typeName.getText() === 'Promise';
    const type = (isPromise && node.type.typeArguments?.[0]) || node.type;
    const widened = isPlain(type) ? [replace(type, `${type.getText()} | undefined`)] : [];
    return { subject: nameOf(node), edits: [...otherTypes(type), ...widened] };
  },

  'renamed-member'(node) {
    const isInClass = ast.isPropertyDeclaration(node) || ast.isMethodDeclaration(node);
    if (!isInClass && !ast.isPropertySignatureDeclaration(node) && !ast.isMethodSignatureDeclaration(node)) {
      return undefined;
    }
    const subject = node.name.getText();
    const siblings = node.parent.getText().split(/\W+/);
    const unused = otherNames(subject).filter((name) => !siblings.includes(name));
    return { subject, edits: unused.map((name) => replace(node.name, name)) };
  },

  // A member with a body or an intricate type could not be written again from its uses.
  'removed-member'(node) {
    if (!ast.isPropertySignatureDeclaration(node) || !node.type || !isPlain(node.type)) return undefined;
    const { parent } = node;
    if (!ast.isInterfaceDeclaration(parent) && !ast.isTypeLiteralNode(parent)) return undefined;
    return { subject: nameOf(node), edits: removeItem(parent.members, node) };
  },

  'wrong-member-type'(node) {
    if (!ast.isPropertySignatureDeclaration(node) && !ast.isPropertyDeclaration(node)) return undefined;
    return node.type && { subject: nameOf(node), edits: otherTypes(node.type) };
  },

  'wrong-optionality'(node) {
    if (ast.isParameterDeclaration(node) && node.questionToken && isCallable(node.parent)) {
      return { subject: nameOf(node.parent), edits: [replace(node.questionToken, '')] };
    }
    if (!ast.isPropertySignatureDeclaration(node)) return undefined;
    const { name, postfixToken } = node;
    const edit = postfixToken ? replace(postfixToken, '') : replace(name, `${name.getText()}?`);
    return { subject: nameOf(node), edits: [edit] };
  },

  'missing-union-member'(node) {
    if (!ast.isUnionTypeNode(node)) return undefined;
    const { types, parent } = node;
    // A leading bar would be left before a lone member.
    if (types.length === 2 && node.getText().startsWith('|')) return undefined;
    // Nobody declares a thing to be nothing but null.
    const leavesValue = (removed: ast.Node): boolean =>
      types.some((type) => type !== removed && !/^(null|undefined)$/.test(type.getText()));
    const removable = types.filter(
      (type) => (isPlain(type) || ast.isLiteralTypeNode(type)) && leavesValue(type),
    );
    const owner = ast.isParameterDeclaration(parent) ? parent.parent : parent;
    return { subject: nameOf(owner), edits: removable.flatMap((type) => removeItem(types, type)) };
  },

  'wrong-parameter-type'(node) {
    if (!ast.isParameterDeclaration(node) || !node.type || !isCallable(node.parent)) return undefined;
    return { subject: nameOf(node.parent), edits: node.dotDotDotToken ? [] : otherTypes(node.type) };
  },

  'swapped-parameters'(node) {
    if (!isCallable(node)) return undefined;
    const required = node.parameters.filter(
      (each) => each.type && !each.questionToken && !each.initializer && !each.dotDotDotToken,
    );
    const edits = required.flatMap((first, index) => {
      const second = required[index + 1];
      return second && first.name.getText() !== 'this' ? [swap(first, second)] : [];
    });
    return { subject: nameOf(node), edits };
  },

  // An export is never renamed, since the repair would then count as removing one.
  'lost-export'(node) {
    if (ast.isExportSpecifier(node) && !node.propertyName && ast.isNamedExports(node.parent)) {
      return { subject: nameOf(node), edits: removeItem(node.parent.elements, node) };
    }
    if (node.kind !== ast.SyntaxKind.ExportKeyword) return undefined;
    const { parent } = node;
    if (!/^export (?!default\b)/.test(parent.getText())) return undefined;
    const declaration = ast.isVariableStatement(parent) ? parent.declarationList.declarations[0] : parent;
    const edits = [{ start: node.getStart(), end: node.end + 1, text: '' }];
    return declaration && { subject: nameOf(declaration), edits };
  },
};

type Callable = ast.FunctionDeclaration | ast.MethodDeclaration | ast.MethodSignatureDeclaration;

function isCallable(node: ast.Node): node is Callable | ast.ArrowFunction | ast.FunctionTypeNode {
  return (
    ast.isFunctionDeclaration(node) ||
    ast.isMethodDeclaration(node) ||
    ast.isMethodSignatureDeclaration(node) ||
    ast.isArrowFunction(node) ||
    ast.isFunctionTypeNode(node)
  );
}

/** Empty for what has no name. A function written as a value or a type goes by the name that it is given. */
function nameOf(node: ast.Node): string {
  const named = ast.isArrowFunction(node) || ast.isFunctionTypeNode(node) ? node.parent : node;
  const { name } = named as { readonly name?: ast.Node };
  return name && ast.isIdentifier(name) ? name.text : '';
}

/** A name, or a list of one. */
function isPlain(type: ast.Node): boolean {
  return /^(readonly )?(?!void\b|this\b)[A-Za-z][\w.]*(<\w+>)?(\[\])?$/.test(type.getText());
}

function otherTypes(type: ast.Node): Edit[] {
  const text = type.getText();
  if (!isPlain(type)) return [];
  if (text.endsWith('[]')) return [replace(type, text.replaceAll(/^readonly |\[\]$/g, ''))];
  const others = Object.hasOwn(OTHER_PRIMITIVES, text) ? OTHER_PRIMITIVES[text] : undefined;
  return (others ?? [`${text}[]`, 'string']).map((other) => replace(type, other));
}
