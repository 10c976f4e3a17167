import * as ast from 'typescript/ast';
import { stringOf, unwrap } from './expressions.ts';
import type { Tree } from './tree.ts';

export interface Element {
  readonly tree: Tree;
  /** The whole element, children included. */
  readonly node: ast.Node;
  /** As written, such as `div` or `Card.Root`. */
  readonly tag: string;
  /** The HTML element that it is known to render: its tag, or its `as`. */
  readonly html: string | undefined;
  readonly isComponent: boolean;
  readonly props: ReadonlyMap<string, ast.JsxAttribute>;
  readonly spreads: readonly ast.Expression[];
  /** The nearest element around it, even across a callback or a prop. */
  readonly parent: Element | undefined;
}

export function findElements(tree: Tree): Element[] {
  const open: Element[] = [];
  return tree.nodes.filter(ast.isJsxOpeningLikeElement).map((opening) => {
    const node = ast.isJsxOpeningElement(opening) ? opening.parent : opening;
    while ((open.at(-1)?.node.end ?? Infinity) < node.end) open.pop();
    const inputs = [...opening.attributes.properties];
    const props = new Map(inputs.filter(ast.isJsxAttribute).map((prop) => [prop.name.getText(), prop]));
    const tag = opening.tagName.getText().replaceAll(/\s/g, '');
    // A custom element has behaviour of its own, as a component does.
    const isComponent = !/^[a-z][a-zA-Z\d]*$/.test(tag);
    const element = {
      tree,
      node,
      tag,
      html: isComponent ? propText({ props }, 'as') : tag,
      isComponent,
      props,
      spreads: inputs.filter(ast.isJsxSpreadAttribute).map(({ expression }) => expression),
      parent: open.at(-1),
    };
    open.push(element);
    return element;
  });
}

export function propValue({ props }: Pick<Element, 'props'>, name: string): ast.Node | undefined {
  const initializer = props.get(name)?.initializer;
  return initializer && unwrap(initializer);
}

/** Undefined unless the value is written out. A bare prop is `true`. */
export function propText(element: Pick<Element, 'props'>, name: string): string | undefined {
  if (!element.props.has(name)) return undefined;
  const value = propValue(element, name);
  if (!value || value.kind === ast.SyntaxKind.TrueKeyword) return 'true';
  if (value.kind === ast.SyntaxKind.FalseKeyword) return 'false';
  return ast.isNumericLiteral(value) ? value.text : stringOf(value);
}

export function hasAncestor(element: Element, test: (ancestor: Element) => boolean): boolean {
  for (let ancestor = element.parent; ancestor; ancestor = ancestor.parent) if (test(ancestor)) return true;
  return false;
}
