import { findText, type Span } from './find-text.ts';
import type { View } from './look.ts';
import type { Which } from './probe.ts';
import type { Control } from './read-controls.ts';
import type { Box } from './read-text.ts';

/** The control that a person would take `name` to mean. */
export function findControl(
  view: View,
  among: readonly Control[],
  name: string,
  which: Which,
): Control | undefined {
  const named = among
    .filter(({ role }) => which.role === undefined || role === which.role)
    .map((control) => ({ ...control, fit: Math.max(0, ...control.names.map((its) => fit(its, name))) }))
    .filter((control) => control.fit > 0);
  const inFront = named.filter(({ isBehind }) => !isBehind);
  const candidates = inFront.length > 0 ? inFront : named;
  // Rows often add to the name, as in "Remove line 2", so a looser fit counts when one of several is asked for.
  if (which.near !== undefined || which.nth !== undefined) return pick(view, candidates, which);
  return candidates.toSorted((a, b) => b.fit - a.fit || Number(a.isDisabled) - Number(b.isDisabled))[0];
}

/** The innermost element that says `name` and no other word. A page may make anything clickable. */
export function findCaption(view: View, name: string, which: Which): number | undefined {
  if (which.role !== undefined) return undefined;
  const captions = findText(view.text, name)
    .map((span) => ({ box: view.boxes.findLastIndex((box) => holds(box, span)) }))
    .filter(({ box }) => fit(view.text.slice(view.boxes[box]?.start, view.boxes[box]?.end), name) === WHOLE);
  return pick(view, captions, which)?.box;
}

/** Those of `among` that share the smallest element with `text`, as a field does with a caption that is not tied to it. */
export function findNearest<Found extends { readonly box: number }>(
  view: View,
  among: readonly Found[],
  text: string,
): Found[] {
  const spans = findText(view.text, text);
  const placed = among.flatMap((found) => {
    const shared = lineage(view, found.box).find((box) => spans.some((span) => holds(box, span)));
    const span = shared && spans.find((each) => holds(shared, each));
    if (!shared || !span) return [];
    return { found, size: shared.end - shared.start, follows: (view.boxes[found.box]?.end ?? 0) >= span.end };
  });
  const smallest = Math.min(...placed.map(({ size }) => size));
  const nearest = placed.filter(({ size }) => size === smallest);
  // In a flat grid every row shares one element, and a row's controls come after its text.
  const following = nearest.filter(({ follows }) => follows);
  return (following.length > 0 ? following : nearest).map(({ found }) => found);
}

export function pick<Found extends { readonly box: number; readonly names?: readonly string[] }>(
  view: View,
  among: readonly Found[],
  { near, nth = 1 }: Which,
): Found | undefined {
  const index = nth === 'last' ? -1 : nth - 1;
  if (near === undefined) return among.at(index);
  const naming = among.filter(({ names }) => names?.some((name) => fit(name, near) > 0));
  return (naming.length > 0 ? naming : findNearest(view, among, near)).at(index);
}

const WHOLE = 3;

/** How well `name` answers to `wanted`: all of it but for marks such as "*", its start, a part, or 0 for not at all. */
export function fit(name: string, wanted: string): number {
  const lower = name.normalize().toLowerCase();
  const [span] = findText(lower, wanted.toLowerCase());
  if (span === undefined) return 0;
  const word = /[\p{L}\p{N}]/u;
  if (word.test(lower.slice(0, span.start))) return 1;
  return word.test(lower.slice(span.end)) ? 2 : WHOLE;
}

function holds(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

function lineage(view: View, index: number): Box[] {
  const box = view.boxes[index];
  return box ? [box, ...lineage(view, box.parent)] : [];
}
