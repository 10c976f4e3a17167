import * as ast from 'typescript/ast';
import { MODERATE, type Flaw } from '../deduction.ts';
import { isFunction, isLogical, nameOf, unwrap } from '../syntax/expressions.ts';
import type { Tree } from '../syntax/tree.ts';

const MAX_STEPS = 60;
const MAX_BRANCHES = 15;
const MAX_DEPTH = 6;

const { SyntaxKind } = ast;
const FORKS = [
  SyntaxKind.ConditionalExpression,
  SyntaxKind.DoStatement,
  SyntaxKind.ForInStatement,
  SyntaxKind.ForOfStatement,
  SyntaxKind.ForStatement,
  SyntaxKind.IfStatement,
  SyntaxKind.WhileStatement,
];
const BRANCHES = new Set([...FORKS, SyntaxKind.CaseClause, SyntaxKind.CatchClause]);
const NESTS = new Set([...FORKS, SyntaxKind.SwitchStatement, SyntaxKind.TryStatement]);

interface Shape {
  readonly node: ast.Node;
  readonly isNested: boolean;
  branches: number;
  depth: number;
}

/** Functions that are too long, too branched or too deep. A function's branches and depth leave out those of functions in it. */
export function findTangledFunctions(tree: Tree): Flaw[] {
  return measure(tree).flatMap(({ node, isNested, branches, depth }) => {
    // An outer function is at least as long, and has been charged for it.
    const steps = isNested || ast.isSourceFile(node) ? 0 : tree.stepsIn(node);
    const limits = [
      ['long-function', steps, MAX_STEPS, 'statements and elements'],
      ['many-branches', branches, MAX_BRANCHES, 'branches'],
      ['deep-nesting', depth, MAX_DEPTH, 'levels of nesting'],
    ] as const;
    return limits
      .filter(([, count, limit]) => count > limit)
      .map(([rule, count, limit, unit]) => ({
        rule,
        points: MODERATE,
        ...tree.placeOf(node),
        detail: `${describe(node)} has ${count} ${unit}, over ${limit}`,
      }));
  });
}

function measure({ file, nodes }: Tree): Shape[] {
  const top: Shape = { node: file, isNested: false, branches: 0, depth: 0 };
  const shapes = [top];
  const contexts = new Map<ast.Node, { readonly shape: Shape; readonly depth: number }>();
  for (const node of nodes.slice(1)) {
    const outer = contexts.get(node.parent) ?? { shape: top, depth: 0 };
    if (isFunction(node)) {
      const shape = { node, isNested: outer.shape !== top, branches: 0, depth: 0 };
      shapes.push(shape);
      contexts.set(node, { shape, depth: 0 });
      continue;
    }
    const { shape } = outer;
    const depth = outer.depth + Number(NESTS.has(node.kind) && !continuesChain(node));
    shape.depth = Math.max(shape.depth, depth);
    shape.branches += Number(BRANCHES.has(node.kind) || guardsElement(node));
    contexts.set(node, depth === outer.depth ? outer : { shape, depth });
  }
  return shapes;
}

/** `open && <Panel />` is how JSX says `if`. Other logic only works out a value. */
function guardsElement(node: ast.Node): boolean {
  if (!isLogical(node)) return false;
  const right = unwrap(node.right);
  return ast.isJsxElement(right) || ast.isJsxSelfClosingElement(right) || ast.isJsxFragment(right);
}

/** An `else if`, or its like with `?:`, reads as one more case. */
function continuesChain(node: ast.Node): boolean {
  let { parent } = node;
  while (ast.isParenthesizedExpression(parent)) ({ parent } = parent);
  if (ast.isIfStatement(parent)) return ast.isIfStatement(node) && parent.elseStatement === node;
  return ast.isConditionalExpression(parent) && unwrap(parent.whenFalse) === node;
}

function describe(node: ast.Node): string {
  return ast.isSourceFile(node)
    ? 'the top of the file'
    : (nameOf(node) ?? nameOf(node.parent) ?? 'a function');
}
