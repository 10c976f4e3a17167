import type { Element } from 'hast';
import { h } from 'hastscript';
import parseDiff from 'parse-diff';
import { panel, textView } from './code-view.ts';
import { scrollable } from './parts.ts';
import { safeText } from './safe-text.ts';
import { shorten } from './shorten.ts';
import { count } from './wording.ts';

const MOST_LINES = 600;
const LONGEST_LINE = 2000;
const TAGS = { add: 'ins.line', del: 'del.line', normal: 'span.line' };

/** A unified diff, a panel to a file. What cannot be read as one is shown as it came. */
export function diffView(diff: string): Element {
  const files = parseDiff(
    diff
      .split(/\r?\n/)
      .map((line) => safeText(line).replaceAll('\n', '‹U+000D›'))
      .join('\n'),
  );
  if (!files.some(({ chunks }) => chunks.length > 0)) return textView(diff, { label: 'Diff' });
  // The parser passes over the note that ends a diff which was cut, and the rest would look whole.
  const [lastLine = ''] = diff.trimEnd().split('\n').slice(-1);
  return h(
    'div.stack',
    files.map(fileView),
    lastLine.startsWith('[') ? h('p.note', shorten(lastLine, LONGEST_LINE)) : null,
  );
}

function fileView({ from, to, chunks, additions, deletions }: parseDiff.File): Element {
  const name = [...new Set([from, to])]
    .filter((path) => path !== undefined && path !== '/dev/null')
    .join(' → ');
  if (chunks.length === 0) return panel(name, 'no lines to show', null);
  const rows = chunks.flatMap(({ content, changes }) => [
    h('span.line.hunk', `${shorten(content, LONGEST_LINE)}\n`),
    ...changes.map((change, index) =>
      h(TAGS[change.type], { dataLine: change.type === 'normal' ? change.ln2 : change.ln }, [
        ...markChange(change.content, counterpart(changes, index)),
        '\n',
      ]),
    ),
  ]);
  const cut =
    rows.length > MOST_LINES
      ? h('span.line.hunk', `${count(rows.length - MOST_LINES, 'more line')} left out`)
      : null;
  return panel(
    name,
    `+${additions} −${deletions}`,
    scrollable(`Changes to ${name}`, 'diff', h('pre', [...rows.slice(0, MOST_LINES), cut])),
  );
}

/** The other version of a line, where one line alone was replaced by one other. */
function counterpart(changes: readonly parseDiff.Change[], index: number): string | undefined {
  const removed = changes[index]?.type === 'del' ? index : index - 1;
  const [above, old, replacement, below] = [-1, 0, 1, 2].map((offset) => changes[removed + offset]);
  const isPair =
    old?.type === 'del' && replacement?.type === 'add' && above?.type !== 'del' && below?.type !== 'add';
  return isPair ? (index === removed ? replacement : old).content : undefined;
}

/** A docs fix is often one word in a long line, so what lies between the words that both versions share is marked. */
function markChange(line: string, other: string | undefined): (Element | string)[] {
  if (other === undefined || line.length > LONGEST_LINE) return [shorten(line, LONGEST_LINE)];
  const wordsOf = (text: string): string[] => text.slice(1).match(/[\p{L}\p{M}\d]+|./gsu) ?? [];
  const [own, others] = [wordsOf(line), wordsOf(other)];
  const start = sharedLength(own, others);
  const end = own.length - sharedLength(own.slice(start).toReversed(), others.slice(start).toReversed());
  const changed = h('span.changed', own.slice(start, end).join(''));
  return [line.charAt(0) + own.slice(0, start).join(''), changed, own.slice(end).join('')];
}

function sharedLength(own: readonly string[], others: readonly string[]): number {
  const differs = own.findIndex((word, index) => word !== others[index]);
  return differs === -1 ? own.length : differs;
}
