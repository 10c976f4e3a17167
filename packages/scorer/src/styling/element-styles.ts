import * as ast from 'typescript/ast';
import type { Code, Located } from '../syntax/code.ts';
import type { Element } from '../syntax/elements.ts';
import { nameOf, outcomesOf, stringOf, templateText, unwrap } from '../syntax/expressions.ts';
import type { Decision, ValueKind } from './decision.ts';
import { createFollower, type Follow } from './follow.ts';
import { classifyValue, describeClass, isStyleProperty, takesTokens } from './values.ts';

interface Reading {
  readonly code: Code;
  readonly follow: Follow;
  /** A style that many elements share was still decided once. */
  readonly seen: Set<ast.Node>;
}

export const CLASS_PROP = /^(?:class|classNames?|\w+ClassName)$/;
export const STYLE_PROP = /^(?:x?styles?|(?!text|list|font|border)\w+Style)$/;
export const THEMED_STYLE_PROP = /^(?:sx|css|_[a-z]\w*)$/;
const STAND_IN = '\0';

export function isStylingProp({ isComponent }: Element, name: string): boolean {
  return (
    CLASS_PROP.test(name) ||
    STYLE_PROP.test(name) ||
    THEMED_STYLE_PROP.test(name) ||
    (isComponent && isStyleProperty(name))
  );
}

/** What the elements' classes, style objects and styling props decide. */
export function readElementStyles(code: Code): Decision[] {
  const reading = { code, follow: createFollower(code), seen: new Set<ast.Node>() };
  return code.elements.flatMap((element) => [
    ...[...element.props]
      .filter(([name]) => isStylingProp(element, name))
      .flatMap(([name, prop]) => readProp(reading, element, name, prop)),
    ...element.spreads.flatMap((node) =>
      reading
        .follow({ tree: element.tree, node })
        .filter((each) => isStyleObject(each.node))
        .flatMap((object) => readObject(reading, object, 'object', !ast.isCallExpression(unwrap(node)))),
    ),
  ]);
}

function readProp(reading: Reading, { tree }: Element, name: string, prop: ast.JsxAttribute): Decision[] {
  if (!prop.initializer) return [];
  const value = { tree, node: prop.initializer };
  if (CLASS_PROP.test(name)) return readClasses(reading, value);
  const isThemed = THEMED_STYLE_PROP.test(name);
  if (isThemed || STYLE_PROP.test(name)) {
    const isInline = ({ node }: Located): boolean =>
      name === 'style' && outcomesOf(value.node).includes(node);
    return reading
      .follow(value)
      .flatMap((object) => readObject(reading, object, isInline(object) ? 'inline' : 'object', isThemed));
  }
  return [{ ...tree.placeOf(prop), node: prop, form: 'prop', ...describe(reading, name, value, true) }];
}

function readClasses({ follow, seen }: Reading, start: Located): Decision[] {
  const decisions: Decision[] = [];
  const found = [...follow(start)];
  for (const { tree, node } of found) {
    if (seen.has(node)) continue;
    seen.add(node);
    if (ast.isTemplateExpression(node)) {
      for (const { expression } of node.templateSpans) found.push(...follow({ tree, node: expression }));
    }
    const texts = [templateText(node, STAND_IN)];
    for (const property of ast.isObjectLiteralExpression(node) ? node.properties : []) {
      // Classes are the values in an object of parts or variants, and the keys in an object of conditions.
      const value = ast.isPropertyAssignment(property) ? unwrap(property.initializer) : property;
      if (ast.isObjectLiteralExpression(value) || stringOf(value) !== undefined) {
        found.push({ tree, node: value });
      } else texts.push(nameOf(property));
    }
    for (const name of texts.flatMap((text) => text?.split(/\s+/) ?? [])) {
      if (name === '' || name.includes(STAND_IN)) continue;
      decisions.push({ ...tree.placeOf(node), node, form: 'class', ...describeClass(name) });
    }
  }
  return decisions;
}

function readObject(reading: Reading, start: Located, form: Decision['form'], isThemed: boolean): Decision[] {
  const decisions: Decision[] = [];
  const objects = [start];
  for (const { tree, node } of objects) {
    if (!ast.isObjectLiteralExpression(node) || reading.seen.has(node)) continue;
    reading.seen.add(node);
    for (const property of node.properties) {
      if (ast.isSpreadAssignment(property)) {
        objects.push(...reading.follow({ tree, node: property.expression }));
        continue;
      }
      const name = nameOf(property) ?? '';
      const value = {
        tree,
        node: unwrap(ast.isPropertyAssignment(property) ? property.initializer : property.name),
      };
      if (ast.isObjectLiteralExpression(value.node) && !isStyleProperty(name)) objects.push(value);
      else {
        decisions.push({
          ...tree.placeOf(property),
          node: property,
          form,
          ...describe(reading, name, value, isThemed),
        });
      }
    }
  }
  return decisions;
}

/** A value with several cases, by condition or by screen size, is as hard-coded as its worst. */
function describe(
  reading: Reading,
  name: string,
  { tree, node }: Located,
  isThemed: boolean,
): Pick<Decision, 'text' | 'kind' | 'isImportant'> {
  const cases = outcomesOf(node)
    .flatMap(casesOf)
    .map((each): { value: string; kind: ValueKind } => {
      const value = literalText(each);
      if (value !== undefined) return { value, kind: classifyValue(name, value, isThemed) };
      return {
        value: '…',
        kind: takesTokens(name) && isConstant(reading, { tree, node: each }) ? 'token' : 'other',
      };
    });
  const { value, kind } = cases.find((each) => each.kind === 'colour' || each.kind === 'length') ??
    cases.find((each) => each.kind === 'token') ??
    cases[0] ?? { value: '…', kind: 'other' };
  return { text: `${name}: ${value}`, kind, isImportant: value.includes('!important') };
}

function casesOf(node: ast.Node): ast.Node[] {
  if (ast.isArrayLiteralExpression(node)) return [...node.elements].flatMap(outcomesOf);
  if (!ast.isObjectLiteralExpression(node)) return [node];
  return [...node.properties]
    .filter(ast.isPropertyAssignment)
    .flatMap(({ initializer }) => outcomesOf(initializer));
}

function literalText(node: ast.Node): string | undefined {
  if (ast.isNumericLiteral(node)) return node.text;
  if (ast.isPrefixUnaryExpression(node) && ast.isNumericLiteral(node.operand)) return `-${node.operand.text}`;
  return stringOf(node) ?? templateText(node, '…');
}

/** An imported name or one at the top of a file, as against a value that is worked out while rendering. */
function isConstant({ code }: Reading, { tree, node }: Located): boolean {
  let root = node;
  while (ast.isPropertyAccessExpression(root) || ast.isElementAccessExpression(root)) root = root.expression;
  return ast.isIdentifier(root) && code.isModuleLevel(root.text, { tree, node });
}

export function isStyleObject(node: ast.Node): boolean {
  if (!ast.isObjectLiteralExpression(node)) return false;
  const names = [...node.properties].flatMap((property) => nameOf(property) ?? []);
  return names.filter(isStyleProperty).length * 2 > names.length;
}
