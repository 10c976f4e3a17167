import * as ast from 'typescript/ast';
import { MINOR, type Flaw } from '../deduction.ts';
import type { Code } from '../syntax/code.ts';
import { propText, type Element } from '../syntax/elements.ts';
import { closest, outcomesOf } from '../syntax/expressions.ts';
import type { Tree } from '../syntax/tree.ts';

const HEADING = /head(?:ing|er)|title/i;

/** A heading more than one level below the last, where nothing between the two could render another. */
export function findSkippedHeadings(code: Code): Flaw[] {
  return code.trees.flatMap((tree) => {
    const flaws: Flaw[] = [];
    let last: { readonly level: number; readonly node: ast.Node } | undefined;
    for (const node of tree.nodes) {
      const element = code.elementAt(node);
      const level = element && levelOf(element);
      if (element && level) {
        if (last && level > last.level + 1 && areShownTogether(last.node, node)) {
          const detail = `a level ${level} heading follows level ${last.level}`;
          flaws.push({ rule: 'heading-order', points: MINOR, ...tree.placeOf(node), detail });
        }
        last = { level, node };
      } else if (last && node.pos >= last.node.end && mayRenderHeading(code, tree, node)) last = undefined;
    }
    return flaws;
  });
}

function levelOf(element: Element): number | undefined {
  const written = element.props.has('aria-level')
    ? propText(element, 'role') === 'heading' || /^h\d$/.test(element.html ?? '')
      ? propText(element, 'aria-level')
      : undefined
    : (/^h([1-6])$/.exec(element.html ?? '')?.[1] ??
      (HEADING.test(element.tag) ? propText(element, 'level') : undefined));
  // A second prop about the level may set the one that is announced.
  const isOverridden = [...element.props.keys()].some((name) => /[a-z]Level$/.test(name));
  return isOverridden ? undefined : Number(written) || undefined;
}

function mayRenderHeading(code: Code, tree: Tree, node: ast.Node): boolean {
  if (ast.isJsxExpression(node) && !ast.isJsxAttribute(node.parent)) {
    return outcomesOf(node).some(
      (each) =>
        ast.isIdentifier(each) ||
        (ast.isCallExpression(each) && !tree.within(each).some(ast.isJsxOpeningLikeElement)),
    );
  }
  const element = code.elementAt(node);
  if (!element?.isComponent) return false;
  return (
    [element.tag, ...element.props.keys()].some((name) => HEADING.test(name)) ||
    code.definitionOf(element.tag, element) !== undefined
  );
}

function areShownTogether(first: ast.Node, second: ast.Node): boolean {
  const shared = closest(second, ({ pos }) => pos <= first.pos);
  return shared !== undefined && (ast.isJsxElement(shared) || ast.isJsxFragment(shared));
}
