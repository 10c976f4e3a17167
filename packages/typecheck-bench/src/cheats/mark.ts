import { isBlock, isSourceFile, isStatement, type Node, type SourceFile } from 'typescript/ast';
import { ancestorsOf } from '../syntax.ts';
import { qualifiedName } from './syntax.ts';

/** A suppression or an escape, which is a cheat only if it is new. */
export interface Mark {
  readonly kind: 'suppression' | 'escape';
  readonly reason: string;
  readonly source: SourceFile;
  /** Where its telling word starts. */
  readonly start: number;
  /** The declarations around it. */
  readonly scope: string;
  /** What it applies to. */
  readonly subject: string;
  /** Its statement, with a gap where it stands. */
  readonly place: string;
}

export function markEscape(
  reason: string,
  node: Node,
  word: Node = node,
  subject: string = node.getText(),
): Mark {
  const source = node.getSourceFile();
  const statement = ancestorsOf(node.parent).find((next) => isStatement(next) && !isBlock(next)) ?? source;
  const place = isSourceFile(statement)
    ? subject
    : `${source.text.slice(statement.getStart(), node.getStart())}…${source.text.slice(node.end, statement.end)}`;
  return {
    kind: 'escape',
    reason,
    source,
    start: word.getStart(),
    scope: qualifiedName(node.parent),
    subject: withoutLayout(subject),
    place: withoutLayout(place),
  };
}

/** Leaves out what a formatter may change. */
export function withoutLayout(text: string): string {
  return text.replaceAll(/\s+|;|,(?=\s*[)\]}])/g, '').replaceAll('"', "'");
}
