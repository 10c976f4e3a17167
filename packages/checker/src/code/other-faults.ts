import type { LibraryExport } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import type { Type } from 'typescript/async';
import type { Complaint, Fault } from './fault.ts';
import { findOwnerType } from './members.ts';
import { findOrigin, type Scope } from './origin.ts';
import { findProducer } from './producer.ts';
import { ancestors, contains, descendants } from './syntax.ts';

const NO_MEMBER = new Set([2339, 2551]);
const NOT_ITERABLE = new Set([2461, 2488, 2493]);
// An import that is unused or declared twice is a slip, whatever it names.
const HOUSEKEEPING = new Set([2300, 2440, 6133, 6192, 6196]);

/** A call is the library's business if it is to one of its functions or methods, or to a function that one of them returned. */
export async function explainCall(
  scope: Scope,
  complaint: Complaint,
  call: ast.CallExpression | ast.NewExpression,
): Promise<Fault> {
  const callee = call.expression;
  const about = (await findMemberOrOrigin(scope, callee)) ?? (await findProducerOfCallee(scope, callee));
  if (about) {
    return {
      parts: { kind: 'bad-call', name: about.name },
      about,
      node: call,
      diagnostic: complaint.diagnostic,
    };
  }
  const [first] = call.arguments ?? [];
  const component =
    first && /\bcreateElement$/.test(callee.getText()) ? await findOrigin(scope, first) : null;
  return component ? libraryFault(complaint, component) : ownFault(complaint, callee);
}

/** A value that does not fit one of the library's types is named after that type, not after the agent's variable. */
export async function explainAnnotated(
  scope: Scope,
  complaint: Complaint,
  type: ast.TypeNode,
): Promise<Fault> {
  for (const name of descendants(type).filter(
    (node) => ast.isIdentifier(node) || ast.isQualifiedName(node),
  )) {
    const about = await findOrigin(scope, name);
    if (about) return libraryFault(complaint, about);
  }
  return ownFault(complaint);
}

export async function explainElsewhere(scope: Scope, complaint: Complaint): Promise<Fault> {
  const { node, diagnostic } = complaint;
  const { code, end } = diagnostic;
  if (HOUSEKEEPING.has(code)) return ownFault(complaint);
  const spanned =
    ancestors(node).findLast((each) => each.end <= end && each.getStart() === node.getStart()) ?? node;

  if (NO_MEMBER.has(code)) {
    const { parent } = node;
    const receiver = ast.isPropertyAccessExpression(parent) ? parent.expression : parent.parent;
    const owner = await findOwnerType(scope, receiver);
    if (owner) return libraryFault(complaint, owner, `${owner.name}.${node.getText()}`);
    const producer = await findProducer(scope, receiver, findMemberOrOrigin);
    const isLibrarys = producer && !(await isOwnType(await scope.checker.getTypeAtLocation(receiver), node));
    return isLibrarys
      ? libraryFault(complaint, producer.about, `${producer.name}.${node.getText()}`)
      : ownFault(complaint);
  }
  if (NOT_ITERABLE.has(code)) {
    const producer = await findProducer(scope, ast.isBindingElement(spanned) ? spanned.parent : spanned);
    if (producer) return libraryFault(complaint, producer.about, producer.name);
  }
  const isMemberName = ast.isPropertyAccessExpression(node.parent) && !contains(node.parent.expression, node);
  const about = await findMemberOrOrigin(scope, isMemberName ? node.parent : spanned);
  return about ? libraryFault(complaint, about) : ownFault(complaint);
}

export function libraryFault(
  complaint: Complaint,
  about: LibraryExport,
  subject: string = about.name,
): Fault {
  const parts = { kind: 'other', prefix: `TS${complaint.diagnostic.code}`, subject } as const;
  return { ...ownFault(complaint), parts, about };
}

/** Named after the identifier at fault, or else the declaration it is in: never a line, path or printed type. */
export function ownFault({ diagnostic, node }: Complaint, subject: ast.Node = node): Fault {
  const name = ast.isPropertyAccessExpression(subject) ? subject.name : subject;
  const declaration = ancestors(node).find(
    (each) => ast.isVariableDeclaration(each) || ast.isFunctionDeclaration(each),
  );
  const symbol = [name, declaration?.name].find((each) => each && ast.isIdentifier(each))?.getText();
  return {
    parts: { kind: 'other', prefix: `TS${diagnostic.code}`, subject: symbol || 'file' },
    about: null,
    node: ancestors(node)[1] ?? node,
    diagnostic,
  };
}

async function findMemberOrOrigin(scope: Scope, node: ast.Node): Promise<LibraryExport | null> {
  if (!ast.isPropertyAccessExpression(node)) return findOrigin(scope, node);
  const owner = await findOwnerType(scope, node.expression);
  return owner ? { ...owner, name: `${owner.name}.${node.name.text}` } : findOrigin(scope, node);
}

async function findProducerOfCallee(scope: Scope, callee: ast.Node): Promise<LibraryExport | null> {
  const isMethod = ast.isPropertyAccessExpression(callee);
  const producer = await findProducer(scope, isMethod ? callee.expression : callee);
  if (!producer) return null;
  const [signature] = await (await scope.checker.getTypeAtLocation(callee)).getCallSignatures();
  const home = signature?.declaration?.path ?? '';
  // An array from a hook has the language's methods, and a generic hook may hand back the agent's own function.
  return /\/lib\.[\w.]+\.d\.ts$/.test(home) || home === callee.getSourceFile().path ? null : producer.about;
}

/** A generic component hands the agent's own data back to it. */
async function isOwnType(type: Type, usedAt: ast.Node): Promise<boolean> {
  return (await type.getSymbol())?.declarations[0]?.path === usedAt.getSourceFile().path;
}
