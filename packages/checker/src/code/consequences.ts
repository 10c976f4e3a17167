import * as ast from 'typescript/ast';
import { TypeFlags, type Diagnostic } from 'typescript/async';
import type { Fault } from './fault.ts';
import { breaksImport } from './import-faults.ts';
import { findDeclaration, type Scope } from './origin.ts';
import { ancestors, contains } from './syntax.ts';
import { sourcesOf } from './value-flow.ts';

// A parameter is left with no type, or an untyped function is given type arguments.
const LOST_TYPE = new Set([2347, 7006, 7019, 7031]);
const USES_UNKNOWN = 18046;
const NOT_CALLABLE_AS_ELEMENT = 2604;
const NOT_A_COMPONENT = 2786;

/** The fault that this one follows from, if mending that one would mend this one too. */
export async function findCause(
  scope: Scope,
  fault: Fault,
  { faults, syntactic }: { readonly faults: readonly Fault[]; readonly syntactic: readonly Diagnostic[] },
): Promise<Fault | undefined> {
  const { diagnostic, node, parts } = fault;
  const others = faults.filter((other) => other !== fault);
  // After its first error the parser only guesses.
  if (syntactic.includes(diagnostic)) return others.find((other) => other.diagnostic === syntactic[0]);
  if (diagnostic.code === NOT_A_COMPONENT) {
    return others.find(
      (other) => other.diagnostic.code === NOT_CALLABLE_AS_ELEMENT && other.diagnostic.pos === diagnostic.pos,
    );
  }
  // A closing tag repeats whatever is wrong with the name in the opening one.
  const closing = ancestors(node).find(ast.isJsxClosingElement);
  if (closing && ast.isJsxElement(closing.parent)) {
    const { tagName } = closing.parent.openingElement;
    return others.find((other) => other.diagnostic.code === diagnostic.code && isIn(tagName, other));
  }
  const start = parts.kind === 'other' ? await findUntypedPlace(scope, fault) : undefined;
  const possible = others.filter(({ diagnostic: { code } }) => !LOST_TYPE.has(code) && code !== USES_UNKNOWN);
  return start && findLostContext(scope, start, possible);
}

async function findUntypedPlace(scope: Scope, { node, diagnostic }: Fault): Promise<ast.Node | undefined> {
  const token = ast.getTokenAtPosition(node.getSourceFile(), diagnostic.pos);
  if (LOST_TYPE.has(diagnostic.code)) return token;
  // When a generic element is rejected, nothing is inferred for its callbacks' parameters.
  const declaration =
    diagnostic.code === USES_UNKNOWN && ast.isIdentifier(token)
      ? await findDeclaration(scope, token)
      : undefined;
  return declaration && ast.isParameterDeclaration(declaration) && !declaration.type
    ? declaration
    : undefined;
}

/** Walks out from a callback to whatever should have given it a type. */
async function findLostContext(
  scope: Scope,
  start: ast.Node,
  faults: readonly Fault[],
): Promise<Fault | undefined> {
  for (const node of ancestors(start)) {
    if (ast.isBlock(node)) return undefined;
    if (ast.isVariableDeclaration(node)) return node.type && faultBehind(node.type, faults);
    if (ast.isCallExpression(node) || ast.isNewExpression(node)) {
      const ofCall = faults.find((fault) => fault.node === node);
      return ofCall ?? (await faultIfUntyped(scope, node.expression, faults));
    }
    const ofProp = ast.isJsxAttribute(node) ? faults.find((fault) => fault.node === node) : undefined;
    if (ofProp) return ofProp;
    const element = ast.isJsxElement(node) ? node.openingElement : node;
    if (ast.isJsxOpeningLikeElement(element)) {
      const ofElement = faults.find(
        (fault) =>
          fault.node === element || isIn(element.tagName, fault) || fault.node.parent === element.attributes,
      );
      return ofElement ?? (await faultIfUntyped(scope, element.tagName, faults));
    }
  }
  return undefined;
}

async function faultIfUntyped(
  { checker }: Scope,
  value: ast.Node,
  faults: readonly Fault[],
): Promise<Fault | undefined> {
  return (await checker.getTypeAtLocation(value)).flags & TypeFlags.Any
    ? faultBehind(value, faults)
    : undefined;
}

function faultBehind(value: ast.Node, faults: readonly Fault[]): Fault | undefined {
  for (const source of sourcesOf(value)) {
    const fault = faults.find((each) =>
      ast.isImportDeclaration(each.node)
        ? breaksImport(each, source)
        : contains(source, each.node) || isIn(source, each),
    );
    if (fault) return fault;
  }
  return undefined;
}

function isIn(node: ast.Node, { diagnostic }: Fault): boolean {
  return node.pos <= diagnostic.pos && diagnostic.pos < node.end;
}
