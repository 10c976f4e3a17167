import { diffArrays } from 'diff';
import type { SourceFile } from 'typescript/ast';
import type { Mark } from './mark.ts';

/**
 * Each old mark accounts for one new one at most: the same statement in the same declaration, wherever that has moved,
 * or else the one that stayed where it was while the code beside it was edited.
 */
export function withoutInherited(marks: readonly Mark[], old: readonly Mark[]): Mark[] {
  const unclaimed = new Set(old);
  const claim = (mark: Mark, matches: (candidate: Mark) => boolean): boolean => {
    for (const candidate of unclaimed) {
      if (candidate.reason === mark.reason && matches(candidate)) return unclaimed.delete(candidate);
    }
    return false;
  };
  const alignments = new Map<SourceFile, ReadonlyMap<number, number>>();
  const stayed = (from: Mark, to: Mark): boolean => {
    if (from.source.path !== to.source.path) return false;
    const alignment = alignments.get(to.source) ?? align(from.source.text, to.source.text);
    alignments.set(to.source, alignment);
    return alignment.get(from.start) === to.start;
  };
  return marks
    .filter(
      (mark) =>
        !claim(
          mark,
          ({ scope, subject, place }) =>
            scope === mark.scope && subject === mark.subject && place === mark.place,
        ),
    )
    .filter(
      (mark) =>
        !claim(
          mark,
          (from) => (from.subject === mark.subject || from.place === mark.place) && stayed(from, mark),
        ),
    );
}

/** Where each word that survived an edit now starts, by where it started. */
function align(oldText: string, newText: string): Map<number, number> {
  const [oldWords, newWords] = [words(oldText), words(newText)];
  const starts = new Map<number, number>();
  let [oldIndex, newIndex] = [0, 0];
  for (const { added, removed, count } of diffArrays(oldWords, newWords, {
    comparator: (a, b) => a[0] === b[0],
  })) {
    for (let step = 0; step < count; step += 1) {
      const from = added ? undefined : oldWords[oldIndex++];
      const to = removed ? undefined : newWords[newIndex++];
      if (from && to) starts.set(from.index, to.index);
    }
  }
  return starts;
}

function words(text: string): RegExpExecArray[] {
  return [...text.matchAll(/[\w$]+|\S/g)];
}
