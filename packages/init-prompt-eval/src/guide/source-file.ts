import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { readTextFile } from '@vibegate/runs/internal';

export interface Marks {
  readonly start: string;
  readonly end: string;
}

export interface SourceFile {
  readonly whole: string;
  /** What the tuner may edit, with no byte order mark and plain line feeds. */
  readonly editable: string;
  /** The whole file with that part replaced, in the file's own form. */
  withEdit(text: string): string;
}

export function readSourceFile(file: string, marks?: Marks): SourceFile {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`The guide's source ${file} is not a file. To start from nothing, make an empty one.`);
  }
  // This refuses a file that is too large. Its text has lost the byte order mark, which an edit must keep.
  readTextFile(file);
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  const whole = bytes.toString();
  const [from, to] = marks
    ? findBlock(whole, marks, file)
    : [Number(whole.startsWith('\uFEFF')), whole.length];
  // A file of mixed line endings is left as it is, so that no line changes but those that the tuner edits.
  const isCrlf = whole.includes('\r\n') && !/(?<!\r)\n/.test(whole);
  const part = whole.slice(from, to);
  return {
    whole,
    editable: isCrlf ? part.replaceAll('\r\n', '\n') : part,
    withEdit(text) {
      const lines = marks && /[^\n]$/.test(text) ? `${text}\n` : text;
      return whole.slice(0, from) + (isCrlf ? lines.replaceAll(/\r?\n/g, '\r\n') : lines) + whole.slice(to);
    },
  };
}

function findBlock(text: string, { start, end }: Marks, file: string): [from: number, to: number] {
  const places = (mark: string): number => text.split(mark).length - 1;
  for (const mark of [start, end]) {
    const expected = start === end ? 2 : 1;
    if (places(mark) === expected) continue;
    throw new Error(
      `Expected ${file} to hold the mark "${mark}" ${expected === 1 ? 'once' : 'twice'}, but found ${places(mark)}.`,
    );
  }
  const from = text.indexOf('\n', text.indexOf(start) + start.length - 1) + 1;
  const to = text.lastIndexOf('\n', text.lastIndexOf(end)) + 1;
  if (from === 0 || to < from) {
    throw new Error(`Expected "${end}" on a later line of ${file} than "${start}".`);
  }
  return [from, to];
}
