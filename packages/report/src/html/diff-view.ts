import type { Element } from 'hast';
import { h } from 'hastscript';
import parseDiff from 'parse-diff';
import { panel, textView } from './code-view.ts';
import { scrollable } from './parts.ts';
import { shorten } from './shorten.ts';
import { count } from './wording.ts';

const MOST_LINES = 600;
const LONGEST_LINE = 2000;
const TAGS = { add: 'ins.line', del: 'del.line', normal: 'span.line' };

/** A unified diff, a panel to a file. What cannot be read as one is shown as it came. */
export function diffView(diff: string): Element {
  const files = parseDiff(diff.replaceAll('\r\n', '\n'));
  if (!files.some(({ chunks }) => chunks.length > 0)) return textView(diff, { label: 'Diff' });
  return h('div.stack', files.map(fileView));
}

function fileView({ from, to, chunks, additions, deletions }: parseDiff.File): Element {
  const name = [...new Set([from, to])]
    .filter((path) => path !== undefined && path !== '/dev/null')
    .join(' → ');
  if (chunks.length === 0) return panel(name, 'no lines to show', null);
  const rows = chunks.flatMap(({ content, changes }) => [
    h('span.line.hunk', `${shorten(content, LONGEST_LINE)}\n`),
    ...changes.map((change) =>
      h(
        TAGS[change.type],
        { dataLine: change.type === 'normal' ? change.ln2 : change.ln },
        `${shorten(change.content, LONGEST_LINE)}\n`,
      ),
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
