import type { ParsedAttempt } from '@vibegate/checker';
import type { LibraryExport } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import type { Follow } from '../styling/follow.ts';
import type { Code, Located } from '../syntax/code.ts';
import type { Element } from '../syntax/elements.ts';
import { calleeName, isFunction, stringOf, unwrap } from '../syntax/expressions.ts';
import { keysLeftOut } from './followers.ts';
import { isWithin, propertiesOf } from './properties.ts';

/** An element, in JSX or from `createElement`, or a definition such as `styled.div` or `styled(Button)`. */
export interface Rendered extends Located {
  /** As written. */
  readonly name: string;
  /** The HTML tag, if it is no component. */
  readonly tag: string | undefined;
  readonly origin: LibraryExport | null;
  readonly inputs: readonly Input[];
  /** The objects and templates that a `styled` definition gives it. */
  readonly styles: readonly Located[];
  /** A component takes it over, through `asChild` or `render`. */
  readonly isAdopted: boolean;
}

/** A prop, written on the element or in an object that is spread onto it. */
export interface Input {
  readonly name: string;
  readonly value: Located | undefined;
  /** The attribute or the spread on the element itself. */
  readonly site: Located;
}

type Draft = Omit<Rendered, 'name' | 'tag' | 'origin'> & { readonly subject: ast.Node };

const TAG_FACTORY = /^(?:motion|m|animated|styled|html)\.([a-z][a-z\d]*)$/;

export function findRendered(
  code: Code,
  follow: Follow,
  originOf: ParsedAttempt['originOf'],
): Promise<Rendered[]> {
  const drafts = [
    ...code.elements.map((element) => fromJsx(element, code, follow)),
    ...code.trees.flatMap((tree) =>
      tree.nodes.flatMap((node) => fromCall({ tree, node }, follow) ?? fromStyled({ tree, node }) ?? []),
    ),
  ];
  return Promise.all(
    drafts.map(async ({ subject, ...draft }) => {
      const name = subject.getText().replaceAll(/\s/g, '');
      const isWrittenTag = ast.isJsxOpeningLikeElement(draft.node) && /^[a-z][\w-]*$/.test(name);
      if (isWrittenTag) return { ...draft, name, tag: name, origin: null };
      const origin = await originOf(unwrap(subject));
      const use = { tree: draft.tree, node: subject };
      const [tag] = isCalled(code, use) ? [] : follow(use).flatMap(({ node }) => stringOf(node) ?? []);
      return { ...draft, name, origin, tag: origin ? undefined : (TAG_FACTORY.exec(name)?.[1] ?? tag) };
    }),
  );
}

/** A string that a component returns or is made from is not its tag. */
function isCalled(code: Code, use: Located): boolean {
  const definition = ast.isIdentifier(use.node) ? code.definitionOf(use.node.text, use) : undefined;
  const value = definition && unwrap(definition.node);
  return value !== undefined && (isFunction(value) || ast.isCallExpression(value));
}

function fromJsx({ tree, node: whole, parent }: Element, code: Code, follow: Follow): Draft {
  const node = (ast.isJsxElement(whole) ? whole.openingElement : whole) as ast.JsxOpeningLikeElement;
  const inputs = [...node.attributes.properties].flatMap((each): Input[] => {
    const site = { tree, node: each };
    if (!ast.isJsxAttribute(each)) {
      const spread = { tree, node: each.expression };
      const leftOut = keysLeftOut(code, spread);
      return spreadInputs(spread, follow, site).filter(({ name }) => !leftOut.includes(name));
    }
    return [{ name: each.name.getText(), value: each.initializer && { tree, node: each.initializer }, site }];
  });
  const isAdopted =
    parent !== undefined &&
    parent.isComponent &&
    ((parent.props.has('asChild') && whole.parent === parent.node) ||
      parent.props.get('render')?.initializer === whole.parent);
  return { tree, node, subject: node.tagName, inputs, styles: [], isAdopted };
}

function fromCall({ tree, node }: Located, follow: Follow): Draft | undefined {
  if (!ast.isCallExpression(node) || calleeName(node) !== 'createElement') return undefined;
  const [subject, props] = node.arguments;
  // The DOM's own makes links to download and canvases to measure with.
  if (!subject || /document\W*createElement$/i.test(node.expression.getText())) return undefined;
  const inputs = props ? spreadInputs({ tree, node: props }, follow, { tree, node: props }) : [];
  return { tree, node, subject, inputs, styles: [], isAdopted: false };
}

function fromStyled({ tree, node }: Located): Draft | undefined {
  if (!ast.isCallExpression(node) && !ast.isTaggedTemplateExpression(node)) return undefined;
  let maker: ast.Node = ast.isCallExpression(node) ? node.expression : node.tag;
  while (
    ast.isCallExpression(maker) &&
    ast.isPropertyAccessExpression(maker.expression) &&
    isSetUp(maker.expression)
  ) {
    maker = maker.expression.expression;
  }
  const isMember = ast.isPropertyAccessExpression(maker) && maker.expression.getText() === 'styled';
  const subject = isMember
    ? maker
    : ast.isCallExpression(maker) && maker.expression.getText() === 'styled'
      ? maker.arguments[0]
      : undefined;
  const styles = (ast.isCallExpression(node) ? [...node.arguments] : [node.template]).map((each) => ({
    tree,
    node: each,
  }));
  return subject && { tree, node, subject, inputs: [], styles, isAdopted: false };
}

function isSetUp({ name }: ast.PropertyAccessExpression): boolean {
  return name.text === 'attrs' || name.text === 'withConfig';
}

function spreadInputs(start: Located, follow: Follow, site: Located): Input[] {
  return propertiesOf(start, follow).map(({ name, value, at }) => ({
    name,
    value,
    site: isWithin(at, site) ? at : site,
  }));
}
