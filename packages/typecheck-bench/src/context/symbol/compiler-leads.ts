import type { Anchor } from '@vibegate/signature';
import {
  getTokenAtPosition,
  isBindingElement,
  isConditionalExpression,
  isIfStatement,
  isCallLikeExpression,
  isClassElement,
  isClassLikeDeclaration,
  isExpression,
  isFunctionLike,
  isStatement,
  type Node,
} from 'typescript/ast';
import type { Diagnostic } from 'typescript/async';
import type { ProjectView } from '../../compiler/view.ts';
import { ancestorsOf, childrenOf, isName, partOf } from '../../syntax.ts';
import { declarationsOfType, declarationsUsedIn, resolveOwn } from './declarations.ts';
import { shareOut, type Lead } from './lead.ts';
import { missingNameLeads } from './missing-names.ts';

/** Where a compiler error leads first. `token` is where it starts. */
export async function compilerLeads(view: ProjectView, anchor: Anchor, token: Node): Promise<Lead[]> {
  const diagnostics = await view.program.getSemanticDiagnostics(token.getSourceFile().fileName);
  const diagnostic = diagnostics.find(
    ({ code, startPosition }) =>
      `TS${code}` === anchor.code &&
      startPosition?.line === anchor.line - 1 &&
      startPosition.character === anchor.column - 1,
  );
  const marked = ancestorsOf(token).find(({ end }) => end >= (diagnostic?.end ?? 0)) ?? token;
  const fault = widen(marked);
  const around = ancestorsOf(fault);
  const statement = around.find((node) => isStatement(node) || isClassElement(node)) ?? fault;
  const owner = around.find((node) => node !== fault && isFunctionLike(node) && partOf(node, 'type'));
  const heritage =
    isClassElement(fault) || isClassLikeDeclaration(fault)
      ? around.find(isClassLikeDeclaration)?.heritageClauses
      : [];

  const [related, used, typed, called, inherited, nearby, guards, promised, missing] = await Promise.all([
    relatedNodes(view, diagnostic),
    declarationsUsedIn(view, [fault]),
    typesAround(view, fault),
    signaturesAround(view, around.slice(0, around.indexOf(statement) + 1)),
    declarationsUsedIn(view, heritage ?? []),
    declarationsUsedIn(view, [statement]),
    declarationsUsedIn(view, around.flatMap(conditionsOver)),
    declarationsUsedIn(
      view,
      [owner && partOf(owner, 'type')].filter((node) => node !== undefined),
    ),
    missingNameLeads(view, marked),
  ]);
  return [
    ...[related, used, called, inherited, ...typed].flatMap((nodes) => shareOut(nodes, 1, 'type')),
    ...[nearby, guards, promised].flatMap((nodes) => shareOut(nodes, 0.4, 'type')),
    ...missing,
    ...shareOut(otherFaults(token, diagnostics), 0.4, 'text'),
  ];
}

/** The compiler marks a name or a keyword, where the fault lies in what it belongs to. */
function widen(marked: Node): Node {
  const { parent } = marked;
  const isKeyword = !isName(marked) && !isExpression(marked) && childrenOf(marked).length === 0;
  return parent && (isKeyword || partOf(parent, 'name') === marked) ? parent : marked;
}

/** The tests that narrow types at a node: those of its own branch, and of the early exits before it. */
function conditionsOver(node: Node): Node[] {
  if (isConditionalExpression(node)) return [node.condition];
  const before = isStatement(node) ? childrenOf(node.parent).filter(({ end }) => end <= node.end) : [];
  return before.filter(isIfStatement).map(({ expression }) => expression);
}

/** One mistake often gives several errors in a file, and the anchor is only the first. */
function otherFaults(token: Node, diagnostics: readonly Diagnostic[]): Node[] {
  return diagnostics.flatMap(
    ({ pos }) => ancestorsOf(getTokenAtPosition(token.getSourceFile(), pos)).find(isStatement) ?? [],
  );
}

/** The places that the compiler itself points to, such as "'name' is declared here". */
async function relatedNodes(view: ProjectView, diagnostic: Diagnostic | undefined): Promise<Node[]> {
  const nodes = await Promise.all(
    (diagnostic?.relatedInformation ?? []).map(async ({ fileName, pos }) => {
      const path = fileName && view.pathOf(fileName);
      const source = path ? await view.parse(path) : undefined;
      return source ? [widen(getTokenAtPosition(source, pos))] : [];
    }),
  );
  return nodes.flat();
}

/** The declarations of the types that the fault and its parts have, and of those that are expected of them. */
async function typesAround(view: ProjectView, fault: Node): Promise<Node[][]> {
  const { checker } = view;
  const expressions = [fault, ...childrenOf(fault).slice(0, 3), fault.parent].filter(
    (node) => node && isExpression(node),
  );
  const types = await Promise.all(
    expressions.flatMap((node) => [checker.getTypeAtLocation(node), checker.getContextualType(node)]),
  );
  if (isBindingElement(fault)) types.push(await checker.getTypeAtLocation(fault.parent));
  return Promise.all([...new Set(types)].map((type) => declarationsOfType(view, type)));
}

async function signaturesAround(view: ProjectView, nodes: readonly Node[]): Promise<Node[]> {
  const calls = nodes.filter(isCallLikeExpression);
  const signatures = await Promise.all(calls.map((call) => view.checker.getResolvedSignature(call)));
  const callees = calls.slice(0, 1).flatMap((call) => childrenOf(call).slice(0, 1));
  return [
    ...(await resolveOwn(
      view,
      signatures.map(({ declaration }) => declaration),
    )),
    ...(await declarationsUsedIn(view, callees)),
  ];
}
