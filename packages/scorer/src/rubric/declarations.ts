import * as ast from 'typescript/ast';
import type { Follow } from '../styling/follow.ts';
import { isStyleProperty } from '../styling/values.ts';
import type { Located } from '../syntax/code.ts';
import { stringOf, templateText } from '../syntax/expressions.ts';
import type { Place } from '../syntax/tree.ts';
import { numberOf } from './followers.ts';
import { propertiesOf } from './properties.ts';
import { findRawValues, meansPixels, type RawValue, type Reader } from './raw-values.ts';

export interface Quote extends Place {
  readonly evidence: string;
}

/** One property that is given a value, in an object, a prop or a style sheet. */
export interface Declaration extends Quote {
  readonly property: string;
  /** The values that are written out. */
  readonly values: readonly string[];
  readonly literals: readonly Literal[];
  /** Under a selector or a query, where no prop could stand in for it. */
  readonly isConditional: boolean;
  /** Where it is in a script. */
  readonly at?: Located;
}

/** A hard-coded value, where it is written. */
export interface Literal extends Quote {
  readonly rule: RawValue['rule'];
  /** The same however many styles lead to it. */
  readonly id: string;
}

export function quote({ tree, node }: Located): Quote {
  return { ...tree.placeOf(node), evidence: node.getText() };
}

/** The declarations in the style objects that an expression may stand for. */
export function readStyleObjects(start: Located, reader: Reader, follow: Follow): Declaration[] {
  const declarations: Declaration[] = [];
  const pending = new Map([[start.node, { value: start, isConditional: false }]]);
  for (const { value: object, isConditional } of pending.values()) {
    for (const { name, value, at } of propertiesOf(object, follow)) {
      const isBlock =
        !isStyleProperty(name) && follow(value).some(({ node }) => ast.isObjectLiteralExpression(node));
      if (isBlock) pending.set(value.node, { value, isConditional: true });
      else if (name !== 'content') {
        const declaration = declare(name, value, at, reader, follow);
        declarations.push(isConditional ? { ...declaration, isConditional } : declaration);
      }
    }
  }
  return declarations;
}

export function declare(
  property: string,
  value: Located,
  at: Located,
  reader: Reader,
  follow: Follow,
): Declaration {
  const cases = new Map(follow(value).map((each) => [each.node, each]));
  const literals: Literal[] = [];
  let isConditional = false;
  for (const { tree, node } of cases.values()) {
    const add = (found: readonly Located[]): void => found.forEach((each) => cases.set(each.node, each));
    const addPixels = (from: ast.Node): void => {
      literals.push(
        ...follow({ tree, node: from })
          .filter((each) => numberOf(each.node))
          .map(pixelNumber),
      );
    };
    // One value for each screen size or state.
    if (ast.isObjectLiteralExpression(node)) {
      isConditional = true;
      add(propertiesOf({ tree, node }, follow).flatMap((each) => follow(each.value)));
    }
    if (ast.isBinaryExpression(node)) addPixels(node.left);
    for (const { expression, literal } of ast.isTemplateExpression(node) ? node.templateSpans : []) {
      if (literal.text.startsWith('px')) addPixels(expression);
      else add(follow({ tree, node: expression }).filter((each) => numberOf(each.node) === undefined));
    }
    const number = numberOf(node);
    if (number !== undefined && meansPixels(property, number, reader)) {
      literals.push(pixelNumber({ tree, node }));
    }
    literals.push(
      ...literalsIn(
        { tree, node },
        findRawValues(property, templateText(node, 'var(--value)') ?? '', reader),
      ),
    );
  }
  const values = [...cases.keys()].flatMap((node) => stringOf(node) ?? numberOf(node)?.toString() ?? []);
  return { ...quote(at), at, property, values, literals, isConditional };
}

/** Places the values that were found in a string or a template. */
export function literalsIn({ tree, node }: Located, found: readonly RawValue[]): Literal[] {
  let from = 0;
  return found.map(({ rule, text, offset }) => {
    const index = node.getText().indexOf(text, from);
    if (index !== -1) from = index + 1;
    const { line } = tree.file.getLineAndCharacterOfPosition(node.getStart() + Math.max(index, 0));
    return {
      rule,
      file: tree.path,
      line: line + 1,
      evidence: text,
      id: `${tree.path}:${node.pos}+${offset}`,
    };
  });
}

function pixelNumber({ tree, node }: Located): Literal {
  // A bare number says little without its name.
  const isNamed = ast.isPropertyAssignment(node.parent) || ast.isVariableDeclaration(node.parent);
  const isOnOneLine = !node.parent.getText().includes('\n');
  return {
    ...quote({ tree, node: isNamed && isOnOneLine ? node.parent : node }),
    rule: 'hardcoded-pixel',
    id: `${tree.path}:${node.pos}`,
  };
}
