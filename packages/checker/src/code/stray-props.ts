import type * as ast from 'typescript/ast';
import type { Checker } from 'typescript/async';
import { isKnown, signaturesOf } from '../library/props.ts';
import { findOverloads } from './element-forms.ts';
import { readGivenProps } from './given-props.ts';

/** The props that spreads give an element and that its component lacks. The compiler lets them by. */
export async function findStrayProps(
  checker: Checker,
  element: ast.JsxOpeningLikeElement,
): Promise<string[]> {
  // What is no component has no props to compare with.
  if ((await signaturesOf(await checker.getTypeAtLocation(element.tagName))).length === 0) return [];
  const given = await readGivenProps(checker, element);
  const { overloads } = await findOverloads(checker, element, given);
  const shapes = overloads.flatMap((overload) => overload.shapes);
  if (shapes.length === 0) return [];
  return given.filter(({ name, isSpread }) => isSpread && !isKnown(shapes, name)).map(({ name }) => name);
}
