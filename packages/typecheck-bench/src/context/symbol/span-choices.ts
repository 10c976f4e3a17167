import {
  isBlock,
  isClassElement,
  isClassLikeDeclaration,
  isFunctionLike,
  isStatement,
  isVariableStatement,
  type Node,
} from 'typescript/ast';
import type { Span } from '../excerpt.ts';
import { ancestorsOf, lineAt, partOf } from '../../syntax.ts';
import type { Lead } from './lead.ts';

type Lines = readonly [start: number, end: number];

/** Ways to show a lead, from the fullest to the barest. Each has the first and last lines of what it stands in. */
export function spanChoices(path: string, { node, reading }: Lead): Span[][] {
  const frame = ancestorsOf(node)
    .filter((each) => isClassElement(each) || (isStatement(each) && !isBlock(each)))
    .flatMap((each): Lines[] => [
      [firstLine(each), firstLine(each)],
      [lastLine(each), lastLine(each)],
    ]);
  const whole: Lines[] = [[reading === 'type' ? firstLine(node) : commentLine(node), lastLine(node)]];
  const choices =
    reading === 'type'
      ? [outline(node, true), outline(node, false), []]
      : reading === 'text'
        ? [whole]
        : [whole, outline(node, false)];
  return choices.map((lines) =>
    [...frame, ...lines].map(([startLine, endLine]) => ({ path, startLine, endLine })),
  );
}

/** A declaration without its bodies. A body that a type is inferred from can be kept. */
function outline(node: Node, keepsInferred: boolean): Lines[] {
  if (isClassLikeDeclaration(node)) {
    const [first] = node.members;
    return [
      [firstLine(node), first ? lineAt(node, first.pos) : lastLine(node)],
      ...node.members.flatMap((member) => outline(member, false)),
    ];
  }
  if (isVariableStatement(node)) {
    return node.declarationList.declarations.flatMap((each) => outline(each, keepsInferred));
  }
  const initializer = partOf(node, 'initializer');
  const owner = initializer && isFunctionLike(initializer) ? initializer : node;
  const body = isFunctionLike(owner) ? partOf(owner, 'body') : initializer;
  const isHidden = body && (partOf(owner, 'type') !== undefined || !keepsInferred);
  return isHidden
    ? [
        [firstLine(node), firstLine(body)],
        [lastLine(node), lastLine(node)],
      ]
    : [[firstLine(node), lastLine(node)]];
}

function firstLine(node: Node): number {
  return lineAt(node, node.getStart());
}

function commentLine(node: Node): number {
  return lineAt(node, node.getStart(undefined, true));
}

function lastLine(node: Node): number {
  return lineAt(node, node.end);
}
