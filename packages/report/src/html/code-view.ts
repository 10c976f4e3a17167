import type { Element } from 'hast';
import { h } from 'hastscript';
import { highlight } from './highlight.ts';
import { scrollable } from './parts.ts';
import { safeText } from './safe-text.ts';
import { shorten } from './shorten.ts';
import { count } from './wording.ts';

const LONGEST_LINE = 600;

export interface CodeOptions {
  /** The file's path. Its ending decides whether the code is coloured. */
  readonly file: string;
  /** The line to mark, from 1, and what to say under it. */
  readonly mark?: { readonly line: number; readonly note?: string };
  /** The most lines to show: those around the mark, or else the first. */
  readonly maxLines?: number;
}

export function codeView(source: string, { file, mark, maxLines = 400 }: CodeOptions): Element {
  const plain = safeText(source)
    .replace(/^\uFEFF/, '')
    .replace(/\n$/, '')
    .split('\n');
  const centred = (mark?.line ?? 1) - 1 - Math.floor(maxLines / 2);
  const start = Math.max(0, Math.min(centred, plain.length - maxLines));
  const end = Math.min(plain.length, start + maxLines);
  const indent = sharedIndent(plain.slice(start, end));
  const upToEnd = plain
    .slice(0, end)
    .map((line, index) => shorten(index < start ? line : line.slice(indent), LONGEST_LINE));
  const lines = /\.[cm]?[jt]sx?$/.test(file) ? highlight(upToEnd.join('\n')) : upToEnd.map((line) => [line]);
  const rows = lines.slice(start).flatMap((pieces, index) => {
    const dataLine = start + index + 1;
    if (dataLine !== mark?.line) return h('span.line', { dataLine }, [...pieces, '\n']);
    const marked = h('mark.line', { dataLine }, [...pieces, '\n']);
    return mark.note === undefined ? marked : [marked, h('span.annotation', h('span', mark.note))];
  });
  const extent =
    end - start === plain.length
      ? count(plain.length, 'line')
      : `lines ${start + 1}–${end} of ${plain.length}`;
  return panel(file, extent, scrollable(file, 'code', h('pre', rows)));
}

/** A transcript, a log or a passage of docs, wrapped. Each occurrence of `quote` is marked. */
export function textView(
  text: string,
  { label, quote, maxLength = 40_000 }: { label: string; quote?: string | null; maxLength?: number },
): Element {
  const whole = safeText(text).trimEnd();
  const shown = shorten(whole, maxLength);
  const marked = safeText(quote ?? '');
  const pieces =
    marked.trim() === ''
      ? [shown]
      : shown.split(marked).flatMap((part, index) => (index === 0 ? part : [h('mark', marked), part]));
  return panel(
    label,
    shown === whole ? '' : 'the middle is left out',
    scrollable(label, 'text', h('pre', pieces)),
  );
}

export function panel(name: string, detail: string, content: Element | null): Element {
  return h('figure.panel', [h('figcaption', [h('span.name', name), ' ', h('span', detail)]), content]);
}

/** An excerpt from deep in a page would otherwise start beyond the edge of a phone. */
function sharedIndent(lines: readonly string[]): number {
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent !== -1);
  return indents.length === 0 ? 0 : Math.min(...indents);
}
