import {
  isBindingElement,
  isBlock,
  isCallLikeExpression,
  isClassLikeDeclaration,
  isExpression,
  isForOfStatement,
  isFunctionLike,
  isParameterDeclaration,
  isReturnStatement,
  isStatement,
  isVariableDeclaration,
  isYieldExpression,
  type Node,
} from 'typescript/ast';
import type { ProjectView } from '../../compiler/view.ts';
import { ancestorsOf, childrenOf, descendantsOf, partOf } from '../../syntax.ts';
import { declarationsOf, declarationsOfType, declarationsUsedIn } from './declarations.ts';
import { shareOut, type Lead } from './lead.ts';
import { missingNameLeads } from './missing-names.ts';

const STEP = 0.7;
const SURROUNDINGS = 0.2;

/** The leads that one lead gives in turn. */
export async function followLead(view: ProjectView, { node, weight, reading }: Lead): Promise<Lead[]> {
  if (reading === 'text') return [];
  if (ancestorsOf(node).some((each) => partOf(each, 'moduleSpecifier'))) {
    const leads = await missingNameLeads(view, node);
    return leads.map((lead) => ({ ...lead, weight: lead.weight * weight * STEP }));
  }
  const [used, implied] = await Promise.all([
    declarationsUsedIn(view, reading === 'type' ? typeSources(node) : [node]),
    impliedDeclarations(view, node),
  ]);
  const statement = ancestorsOf(node).find(isStatement);
  return [
    ...shareOut([...used, ...implied], weight * STEP, reading),
    ...shareOut(statement ? [statement] : [], weight * SURROUNDINGS, 'text'),
  ];
}

/** The code that decides a declaration's type: its annotation, or else what the type is inferred from. */
function typeSources(node: Node): Node[] {
  const [type, body, initializer] = [partOf(node, 'type'), partOf(node, 'body'), partOf(node, 'initializer')];
  if (isFunctionLike(node)) {
    const head = childrenOf(node).filter((child) => child !== body);
    return body && !type ? [...head, ...resultsOf(body)] : head;
  }
  if (isClassLikeDeclaration(node)) {
    return [...(node.heritageClauses ?? []), ...node.members.flatMap(typeSources)];
  }
  if (isBindingElement(node)) return typeSources(node.parent.parent);
  if (initializer) {
    return type ? [type] : isFunctionLike(initializer) ? typeSources(initializer) : [initializer];
  }
  if (isVariableDeclaration(node) && isForOfStatement(node.parent.parent)) {
    return [node.parent.parent.expression];
  }
  if (isParameterDeclaration(node) && !type) {
    // A callback's parameter takes its type from the call that it is passed to.
    const call = ancestorsOf(node).find(isCallLikeExpression);
    return call ? childrenOf(call).filter((child) => child.end <= node.pos) : [];
  }
  return [node];
}

function resultsOf(body: Node): Node[] {
  if (!isBlock(body)) return [body];
  return descendantsOf(body, (node) => !isFunctionLike(node)).filter(
    (node) => isReturnStatement(node) || isYieldExpression(node),
  );
}

/** What a declaration with no annotation depends on without naming it. */
async function impliedDeclarations(view: ProjectView, node: Node): Promise<Node[]> {
  const { checker } = view;
  if (isBindingElement(node)) {
    const name = (node.propertyName ?? node.name)?.getText() ?? '';
    return declarationsOf(view, [
      await checker.getPropertyOfType(await checker.getTypeAtLocation(node.parent), name),
    ]);
  }
  if (isParameterDeclaration(node) && !node.type && isExpression(node.parent)) {
    return declarationsOfType(view, await checker.getContextualType(node.parent));
  }
  return [];
}
