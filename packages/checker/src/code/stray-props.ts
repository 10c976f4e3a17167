import type * as ast from 'typescript/ast';
import type { Checker } from 'typescript/async';
import { isKnown } from '../library/props.ts';
import { findOverloads } from './element-forms.ts';
import { readGivenProps } from './given-props.ts';

/** The props that spreads give an element and that its component lacks. The compiler lets them by. */
export async function findStrayProps(
  checker: Checker,
  element: ast.JsxOpeningLikeElement,
): Promise<string[]> {
  const given = await readGivenProps(checker, element);
  const { overloads } = await findOverloads(checker, element, given);
  const shapes = overloads.flatMap((overload) => overload.shapes);
  if (shapes.every(({ props }) => props.size === 0)) return [];
  return given.filter(({ name, isSpread }) => isSpread && !isKnown(shapes, name)).map(({ name }) => name);
}
