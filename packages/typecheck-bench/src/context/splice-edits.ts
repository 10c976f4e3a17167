import { diffArrays } from 'diff';
import type { Edits } from '../compiler/view.ts';
import type { Files } from '../task.ts';
import type { FileReader, Span } from './excerpt.ts';
import { layOutFile, lineEndingOf, type LaidLine } from './lay-out.ts';
import { splitLines, withoutByteOrderMark, withoutEnding } from './lines.ts';

export interface Splice {
  /** Whole files, and only those that changed. */
  readonly edits: Edits;
  /** Changes that were left out because they would lose or misplace code that the agent did not see. */
  readonly refused: readonly { readonly path: string; readonly reason: string }[];
}

type Outcome = { readonly text: string | null } | { readonly reason: string };

const MARKER = /<hidden \d+-\d+\+*>/;

/** Turns a workspace from `layOut`, with every file as the agent left it, into edits of the full files. */
export function spliceEdits(excerpts: readonly Span[], files: FileReader, workspace: Files): Splice {
  const edits: Record<string, string | null> = {};
  const refused: { path: string; reason: string }[] = [];
  for (const path of new Set([...excerpts.map((span) => span.path), ...Object.keys(workspace)])) {
    const original = files.read(path);
    const outcome = spliceFile(excerpts, path, original, workspace[path]);
    if ('reason' in outcome) refused.push({ path, reason: outcome.reason });
    else if (outcome.text !== (original ?? null)) edits[path] = outcome.text;
  }
  return { edits, refused };
}

function spliceFile(
  excerpts: readonly Span[],
  path: string,
  original: string | undefined,
  edited: string | undefined,
): Outcome {
  if (original === undefined || original === edited) return { text: edited ?? null };
  if (!excerpts.some((span) => span.path === path)) {
    return { reason: `${path} already exists and was not shown, so it cannot be replaced.` };
  }
  const laid = layOutFile(excerpts, path, original);
  if (edited === undefined) {
    return laid.some(isMarker)
      ? { reason: `${path} has hidden lines, so it cannot be deleted.` }
      : { text: null };
  }
  const written = readLines(laid, edited, lineEndingOf(original));
  const lines = written && restoreMarkers(laid, foldWrittenOut(laid, written));
  if (!lines) {
    return {
      reason: `The place of the hidden lines in ${path} is unclear. Keep each "// <hidden …>" comment once, on a line of its own.`,
    };
  }
  return { text: joinLines(lines, original) };
}

/** The edited file's lines in the file's own endings. A line that holds a marker is that marker, and one with several is undefined. */
function readLines(laid: readonly LaidLine[], edited: string, ending: string): LaidLine[] | undefined {
  const markers = new Map(laid.filter(isMarker).map((line) => [MARKER.exec(line.text)?.[0], line]));
  // A file of mixed endings is left as the agent wrote it.
  const isUniform = laid.every(({ text }) => [ending, ''].includes(text.slice(withoutEnding(text).length)));
  const lines = splitLines(withoutByteOrderMark(edited));
  const markersIn = (line: string): string[] => line.match(new RegExp(MARKER, 'g')) ?? [];
  if (lines.map(markersIn).some((found) => found.length > 1 && found.some((each) => markers.has(each)))) {
    return undefined;
  }
  return lines.flatMap((written) => {
    const text = isUniform ? written.replace(/\r?\n$|\r$/, ending) : written;
    const marker = markers.get(MARKER.exec(text)?.[0] ?? '');
    if (!marker) return [{ text }];
    const [before = '', after = ''] = withoutEnding(text).split(
      /\{?\/\*\s*<hidden [^>]*>\s*\*\/\}?|\/\/\s*<hidden [^>]*>.*|<hidden [^>]*>/,
    );
    const beside = (code: string): LaidLine[] => (code.trim() === '' ? [] : [{ text: code + ending }]);
    return [...beside(before), marker, ...beside(after)];
  });
}

/** An agent may guess hidden lines, imports above all, and write them in their marker's place. They must not come back twice. */
function foldWrittenOut(laid: readonly LaidLine[], edited: readonly LaidLine[]): LaidLine[] {
  const lines = [...edited];
  const dropped = laid
    .filter((line) => isMarker(line) && !edited.includes(line))
    .map((marker) => ({ marker, run: splitLines(marker.hidden ?? '').map((text) => text.trim()) }))
    // A short run may also stand inside a long one.
    .toSorted((one, other) => other.run.length - one.run.length);
  for (const { marker, run } of dropped) {
    const startsIn = (all: readonly LaidLine[]): number[] =>
      [...all.keys()].filter((start) =>
        run.every((text, offset) => all[start + offset]?.text.trim() === text),
      );
    const [start, ...others] = startsIn(lines);
    const isClear = others.length === 0 && startsIn(laid).length === 0 && /\w/.test(run.join(''));
    if (start !== undefined && isClear) lines.splice(start, run.length, marker);
  }
  return lines;
}

/** Puts each dropped marker back between the lines that were around it. Undefined when there is no one such place. */
function restoreMarkers(laid: readonly LaidLine[], edited: readonly LaidLine[]): LaidLine[] | undefined {
  const kept = edited.filter(isMarker);
  if (new Set(kept).size < kept.length) return undefined;
  const isDropped = (line: LaidLine): boolean => isMarker(line) && !kept.includes(line);
  if (!laid.some(isDropped)) return [...edited];

  const restored: LaidLine[] = [];
  for (const { removed, added, same } of align(laid, edited)) {
    const dropped = removed.filter(isDropped);
    const first = removed.findIndex(isDropped);
    const hasCodeBefore = removed.slice(0, removed.findLastIndex(isDropped)).some(isCode);
    const hasCodeAfter = removed.slice(first).some(isCode);
    if (dropped.length > 0 && hasCodeBefore && hasCodeAfter && added.some(isCode)) return undefined;
    restored.push(...(hasCodeBefore ? [...added, ...dropped] : [...dropped, ...added]), ...same);
  }
  return restored;
}

interface Hunk {
  readonly removed: LaidLine[];
  readonly added: LaidLine[];
  /** The edited lines that follow the change. */
  readonly same: LaidLine[];
}

function align(laid: readonly LaidLine[], edited: readonly LaidLine[]): Hunk[] {
  // A rewritten file may be formatted anew, and a blank line says nothing about where it is.
  const essence = ({ text }: LaidLine): string => text.replaceAll(/[\s;,'"]/g, '');
  const comparator = (one: LaidLine, other: LaidLine): boolean =>
    essence(one) !== '' && essence(one) === essence(other);
  const rest = [...edited];
  const hunks: Hunk[] = [];
  let hunk: Hunk | undefined;
  for (const { added, removed, value, count } of diffArrays([...laid], [...edited], { comparator })) {
    if (!hunk || hunk.same.length > 0) hunks.push((hunk = { removed: [], added: [], same: [] }));
    if (removed) hunk.removed.push(...value);
    else (added ? hunk.added : hunk.same).push(...rest.splice(0, count));
  }
  return hunks;
}

function joinLines(lines: readonly LaidLine[], original: string): string {
  const ending = lineEndingOf(original);
  const text = lines
    .map(({ text: shown, hidden = shown }, index) =>
      index === lines.length - 1 || /[\r\n\u2028\u2029]$/.test(hidden) ? hidden : hidden + ending,
    )
    .join('');
  // An import added at the very top would push a hidden `#!` line from the only place where it may stand.
  const [firstLine = ''] = splitLines(lines.find(isMarker)?.hidden ?? '');
  const ordered = firstLine.startsWith('#!') ? firstLine + text.replace(firstLine, '') : text;
  return original.startsWith('\uFEFF') ? `\uFEFF${ordered}` : ordered;
}

function isMarker({ hidden }: LaidLine): boolean {
  return hidden !== undefined;
}

function isCode(line: LaidLine): boolean {
  return !isMarker(line) && line.text.trim() !== '';
}
