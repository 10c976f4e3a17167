import { stripVTControlCharacters } from 'node:util';
import type { RunFile } from '@vibegate/runs/internal';
import { readEvent, type Utterance } from './read-event.ts';

export interface OutputEntry extends Utterance {
  /** The byte of the transcript at which its line starts. */
  readonly at: number;
}

/** The end of a transcript, made readable. */
export interface Output {
  /** The transcript's size. */
  readonly bytes: number;
  /** The byte at which `entries` start. */
  readonly from: number;
  /** Where to read on: the start of the last line while that is unfinished, so that it comes again, longer. */
  readonly next: number;
  readonly entries: readonly OutputEntry[];
}

export interface OutputWindow {
  readonly maxBytes: number;
  readonly maxLines: number;
  /** An earlier `next`. */
  readonly from?: number;
}

const NEWLINE = 10;
const LONGEST_EVENT_BYTES = 1_000_000;
const LONGEST_TEXT = 8000;

/** Reads only the window, however long the transcript is. */
export function readOutput(file: RunFile, { maxBytes, maxLines, from = 0 }: OutputWindow): Output {
  const wanted = from > file.size ? 0 : from;
  const start = file.size - wanted > maxBytes ? findLineStart(file, file.size - maxBytes, wanted) : wanted;
  const bytes = file.read(start, file.size - start);
  const starts = [];
  for (let end = bytes.length; end > 0 && starts.length < maxLines;) {
    end = end < 2 ? 0 : bytes.lastIndexOf(NEWLINE, end - 2) + 1;
    starts.push(end);
  }
  const offsets = starts.toReversed();
  return {
    bytes: file.size,
    from: start + (offsets[0] ?? 0),
    next: start + bytes.lastIndexOf(NEWLINE) + 1,
    entries: offsets.flatMap((offset, index) =>
      readLine(bytes.toString('utf8', offset, offsets[index + 1])).map(({ kind, text }) => ({
        at: start + offset,
        kind,
        text: clip(stripVTControlCharacters(text)),
      })),
    ),
  };
}

/** An event can be read only whole, so the window grows to take in the line that it would cut. */
function findLineStart(file: RunFile, cut: number, earliest: number): number {
  for (const reach of [4096, LONGEST_EVENT_BYTES]) {
    const start = Math.max(earliest, cut - reach);
    const newline = file.read(start, cut - start).lastIndexOf(NEWLINE);
    if (newline >= 0 || start === earliest) return start + newline + 1;
  }
  // No character is cut in two.
  return (
    cut +
    Math.max(
      0,
      file.read(cut, 4).findIndex((byte) => byte >> 6 !== 2),
    )
  );
}

function readLine(line: string): Utterance[] {
  const text = line.replace(/[\r\n]+$/, '');
  // A progress bar draws itself again after a carriage return.
  return readJson(text) ?? [{ kind: 'plain', text: text.slice(text.lastIndexOf('\r') + 1) }];
}

function readJson(line: string): Utterance[] | undefined {
  if (!line.startsWith('{')) return undefined;
  try {
    return readEvent(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** Both ends are kept, since the end is where a line that is still being written grows. */
function clip(text: string): string {
  if (text.length <= LONGEST_TEXT) return text;
  const half = LONGEST_TEXT / 2;
  return `${text.slice(0, half)}\n[${text.length - LONGEST_TEXT} characters left out]\n${text.slice(-half)}`;
}
