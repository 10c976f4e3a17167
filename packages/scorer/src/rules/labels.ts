import * as ast from 'typescript/ast';
import { CRITICAL, MODERATE, type Flaw } from '../deduction.ts';
import type { Code } from '../syntax/code.ts';
import { hasAncestor, propText, propValue, type Element } from '../syntax/elements.ts';
import { outcomesOf, stringOf } from '../syntax/expressions.ts';
import { childrenOf } from '../syntax/tree.ts';

const HTML_NAME = /^(?:aria-label|aria-labelledby|title|children|dangerouslySetInnerHTML)$/;
// A component may take its name under any of these, or pass props on to what does.
const COMPONENT_NAME =
  /label|title|tooltip|legend|caption|props$|^(?:text|alt|content|description|children|asChild|render)$/i;
const BUTTON = /^(?:Icon)?Button$/;
const INPUT = /^(?:Input|Text(?:Input|Field|[Aa]rea)|(?:Native)?Select)$/;
const FIELD = /Field|Control|Label|Form\.?(?:Item|Group|Row)/;
const ICON = /Icon$|^Icon(?!Button)/;

/** Buttons, inputs and images that are known to have no name. Whatever might supply one is taken to. */
export function findUnnamed(code: Code): Flaw[] {
  const labels = code.elements.filter(
    ({ html, tag, props }) => html === 'label' || tag.endsWith('Label') || props.has('htmlFor'),
  );
  return code.elements.flatMap((element) => {
    const flaw = (rule: string, points: number, problem: string): Flaw[] => [
      { rule, points, ...element.tree.placeOf(element.node), detail: `<${element.tag}> ${problem}` },
    ];
    const kind = kindOf(code, element);
    if (!kind || hasOwnName(element) || isHidden(element) || hasAncestor(element, isHidden)) return [];
    if (kind === 'image') {
      return element.props.has('alt') ? [] : flaw('image-alt', MODERATE, 'has no alt text');
    }
    if (hasLabel(code, element, labels)) return [];
    if (kind === 'input') {
      return isInField(code, element, labels) ? [] : flaw('unlabelled-input', CRITICAL, 'has no label');
    }
    return isNamelessButton(code, element) ? flaw('unlabelled-button', CRITICAL, 'has no text or label') : [];
  });
}

export function isHidden(element: Element): boolean {
  return ['hidden', 'aria-hidden'].some(
    (name) => element.props.has(name) && propText(element, name) !== 'false',
  );
}

function kindOf(code: Code, element: Element): 'button' | 'input' | 'image' | undefined {
  const { tag, html, props } = element;
  const type = props.has('type') ? propText(element, 'type') : 'text';
  const isButton = html === 'button' || BUTTON.test(tag);
  const isImage = html === 'img' || (/^(?:Image|Img)$/.test(tag) && props.has('src'));
  const isInput = /^(?:input|select|textarea)$/.test(html ?? '') || INPUT.test(tag);
  if (!(isButton || isImage || isInput)) return undefined;
  // The attempt's own component is judged where it is defined.
  if (element.isComponent && code.definitionOf(tag, element)) return undefined;
  if (isButton) return 'button';
  if (isImage || type === 'image') {
    return /^(?:presentation|none)$/.test(propText(element, 'role') ?? '') ? undefined : 'image';
  }
  // A file input with a ref is opened by a button, and kept out of sight.
  const needsNone =
    /^(?:hidden|submit|reset|button)$/.test(type ?? '') || (type === 'file' && props.has('ref'));
  return needsNone ? undefined : 'input';
}

function hasOwnName(element: Element): boolean {
  const pattern = element.isComponent ? COMPONENT_NAME : HTML_NAME;
  return (
    element.spreads.length > 0 ||
    [...element.props.keys()].some((name) => pattern.test(name) && propText(element, name)?.trim() !== '')
  );
}

function hasLabel(code: Code, element: Element, labels: readonly Element[]): boolean {
  if (hasAncestor(element, ({ html }) => html === 'label')) return true;
  if (!element.props.has('id')) return false;
  const id = propText(element, 'id');
  const mayPointHere = (label: Element): boolean => {
    const target = propText(label, 'htmlFor') ?? propText(label, 'for');
    return target === undefined ? label.props.has('htmlFor') : id === undefined || target === id;
  };
  // An id that is handed in may be meant for a label that a component renders.
  return (
    labels.some(mayPointHere) ||
    (id === undefined && code.elements.some((each) => each.isComponent && hasOwnName(each)))
  );
}

function isInField(code: Code, element: Element, labels: readonly Element[]): boolean {
  // Standing alone, it is put in its place by code that is not followed here.
  if (!element.parent && labels.length > 0) return true;
  // A component that is made of parts is named on one of them.
  const parts = element.isComponent ? contentOf(element.node) : [];
  if (parts.some((part) => code.elementAt(part)?.isComponent)) return true;
  const holdsLabel = (owner: ast.Node | undefined): boolean =>
    owner !== undefined &&
    labels.some(
      ({ node }) =>
        node.getSourceFile() === owner.getSourceFile() && owner.pos <= node.pos && node.end <= owner.end,
    );
  if (
    element.isComponent &&
    (holdsLabel(element.node) || (element.parent?.isComponent && holdsLabel(element.parent.node)))
  ) {
    return true;
  }
  return hasAncestor(
    element,
    (ancestor) =>
      ancestor.isComponent &&
      (FIELD.test(ancestor.tag) ||
        ancestor.props.has('label') ||
        holdsLabel(code.definitionOf(ancestor.tag, ancestor)?.node)),
  );
}

function isNamelessButton(code: Code, button: Element): boolean {
  const { parent, node } = button;
  // A wrapper, such as a tooltip or a trigger, may hand its only child a name.
  const isWrapped =
    parent?.isComponent && (/Tooltip|Trigger/.test(parent.tag) || parent.props.has('asChild'));
  const content = contentOf(node);
  if (isWrapped || (parent && propValue(parent, 'render') === node)) return false;
  // A component with nothing in it may have a text of its own.
  if (button.isComponent && content.length === 0 && !button.props.has('icon')) return false;
  for (const part of content) {
    const element = code.elementAt(part);
    if (element) {
      if (isHidden(element)) continue;
      if (hasOwnName(element) || (element.props.has('alt') && propText(element, 'alt') !== '')) return false;
      if (element.isComponent && !ICON.test(element.tag)) return false;
    } else if (!ast.isJsxFragment(part) && !isWordless(part)) return false;
    for (const inner of contentOf(part)) content.push(inner);
  }
  return true;
}

function contentOf(node: ast.Node): ast.Node[] {
  if (!ast.isJsxElement(node) && !ast.isJsxFragment(node)) return [];
  return childrenOf(node).slice(1, -1).flatMap(outcomesOf);
}

/** A sign such as × or ☰ is an icon, and names nothing. */
function isWordless(node: ast.Node): boolean {
  if (node.kind === ast.SyntaxKind.NullKeyword) return true;
  const text = ast.isJsxText(node) ? node.text.replaceAll(/&#?\w+;/g, '') : stringOf(node);
  return text !== undefined && !/[\p{L}\p{N}]/u.test(text);
}
