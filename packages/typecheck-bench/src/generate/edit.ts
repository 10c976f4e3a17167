import type { Node } from 'typescript/ast';

/** Puts `text` in place of what stands from `start` to `end`. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function applyEdit(source: string, { start, end, text }: Edit): string {
  return source.slice(0, start) + text + source.slice(end);
}

export function replace(node: Node, text: string): Edit {
  return { start: node.getStart(), end: node.end, text };
}

export function swap(first: Node, second: Node): Edit {
  const between = first.getSourceFile().text.slice(first.end, second.getStart());
  return { start: first.getStart(), end: second.end, text: second.getText() + between + first.getText() };
}

/** Takes an item out with its comments and one separator, and leaves the list laid out as it was. */
export function removeItem(list: readonly Node[], item: Node): Edit[] {
  const { text } = item.getSourceFile();
  const index = list.indexOf(item);
  const [previous, next] = [list[index - 1], list[index + 1]];
  // A comment at the end of a line would be left beside the wrong item.
  const isCommented = [previous, item].some((node) => node && /^[ \t,;|]*\/[/*]/.test(text.slice(node.end)));
  if (isCommented) return [];
  if (previous) return [{ start: previous.end, end: item.end, text: '' }];
  if (!next) return [];
  const skipSpace = (from: number): number => from + text.slice(from).search(/\S/);
  return [{ start: skipSpace(item.pos), end: skipSpace(next.pos), text: '' }];
}

/** Takes a statement's lines out, unless that would strand a comment or leave a gap. */
export function removeLines(statement: Node): Edit[] {
  const { text } = statement.getSourceFile();
  const start = statement.getStart();
  const [before, after] = [text.slice(0, start), text.slice(statement.end)];
  const ending = /^\r?\n/.exec(after)?.[0];
  if (!ending || !/(^|\n)$/.test(before) || text.slice(statement.pos, start).trim() !== '') return [];
  const isAlone = /(^|\n\r?\n)$/.test(before);
  const gap = (isAlone && /^(\r?\n)+/.exec(after)?.[0]) || ending;
  return [{ start, end: statement.end + gap.length, text: '' }];
}
