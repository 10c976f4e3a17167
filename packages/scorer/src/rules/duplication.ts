import * as ast from 'typescript/ast';
import type { Styling } from '../styling/styling.ts';
import type { Code } from '../syntax/code.ts';
import { unwrap } from '../syntax/expressions.ts';
import { childrenOf, isStep, type Place } from '../syntax/tree.ts';
import type { Units } from './units.ts';

export interface Copy extends Place {
  readonly units: number;
  readonly original: Place;
}

interface Shape {
  /** The same for code that differs only in its text, its data and its layout. */
  readonly id: number;
  readonly units: number;
}

// Anything smaller costs as much to share as to repeat.
const MIN_UNITS = 8;

/** Each statement, element, style object or CSS rule that repeats an earlier one. */
export function findCopies(code: Code, styling: Styling, units: Units): Copy[] {
  if (units.total < 2 * MIN_UNITS) return [];
  const shapes = findShapes(code, styling, units);
  const originals = new Map<number | string, Place>();
  const copies: Copy[] = [];
  const isCopy = (id: number | string, size: number, { file, line }: Place): boolean => {
    const original = originals.get(id);
    if (original) copies.push({ file, line, units: size, original });
    else originals.set(id, { file, line });
    return original !== undefined;
  };

  for (const tree of code.trees) {
    let copiedTo = 0;
    for (const node of tree.nodes) {
      const shape = shapes.get(node);
      if (!shape || shape.units < MIN_UNITS || node.pos < copiedTo || !canBeShared(node)) continue;
      if (isCopy(shape.id, shape.units, tree.placeOf(node))) copiedTo = node.end;
    }
  }
  for (const block of styling.blocks) {
    const [first] = block;
    if (first && block.length >= MIN_UNITS) {
      isCopy(
        block
          .map(({ text }) => text)
          .toSorted()
          .join(';'),
        block.length,
        first,
      );
    }
  }
  return copies;
}

function canBeShared(node: ast.Node): boolean {
  return (
    isStep(node) || ast.isJsxElement(node) || ast.isObjectLiteralExpression(node) || ast.isJsxAttribute(node)
  );
}

function findShapes({ trees }: Code, { decisions }: Styling, { work }: Units): Map<ast.Node, Shape> {
  const styles = new Map<ast.Node, string[]>();
  for (const { node, text, form } of decisions) {
    if (node && form !== 'css') styles.set(node, [...(styles.get(node) ?? []), text]);
  }
  const ids = new Map<string, number>();
  const shapes = new Map<ast.Node, Shape>();
  for (const node of trees.flatMap((tree) => tree.nodes.toReversed())) {
    const inner = unwrap(node);
    const same = inner === node ? undefined : shapes.get(inner);
    if (same) {
      shapes.set(node, same);
      continue;
    }
    const parts = childrenOf(node).flatMap((child) =>
      ast.isJsxText(child) ? [] : (shapes.get(child) ?? []),
    );
    const own = styles.get(node) ?? [];
    const key = `${node.kind} ${wordOf(node)} ${own.join(' ')} ${parts.map(({ id }) => id).join()}`;
    const id = ids.get(key) ?? ids.size;
    ids.set(key, id);
    // Bare elements, such as the cells of a row, are only a way to write data down.
    const isBare = ast.isJsxOpeningLikeElement(node) && node.attributes.properties.length === 0;
    const units = own.length + Number(work.has(node) && !isBare);
    shapes.set(node, { id, units: parts.reduce((sum, part) => sum + part.units, units) });
  }
  return shapes;
}

function wordOf(node: ast.Node): string | number {
  if (ast.isIdentifier(node)) return node.text;
  return ast.isPrefixUnaryExpression(node) || ast.isPostfixUnaryExpression(node) ? node.operator : '';
}
