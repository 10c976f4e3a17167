import { findLeaks } from '@vibegate/debugger/internal';
import { diffWordsWithSpace } from 'diff';
import type { Task, TuneSettings } from '../settings.ts';

type Limits = Pick<TuneSettings, 'tasks' | 'heldOut' | 'maxGuideCharacters' | 'maxEditCharacters'>;

/** Why a change to the guide may not be tried. Later tuners read this, so it says nothing of a held-out task. */
export function refuseGuide(before: string, after: string, limits: Limits): string | undefined {
  const { tasks, heldOut, maxGuideCharacters } = limits;
  if (after.replaceAll(/\s+/g, '') === before.replaceAll(/\s+/g, '')) return 'It leaves the guide as it was.';
  if (after.length > Math.max(maxGuideCharacters, before.length)) {
    return `It takes the guide to ${after.length} characters, and the limit is ${maxGuideCharacters}.`;
  }
  const copies = ({ id, category, prompt }: Task): boolean =>
    findLeaks([{ target: '', source: 'The guide', before, after }], [{ id, category, prompt }]).length > 0;
  const copied = tasks.find(copies);
  if (copied) return `It copies the wording of the task ${copied.id}.`;
  return heldOut.some(copies) ? "It copies a task's wording." : refuseSize([[before, after]], limits);
}

export function refuseSize(
  changes: readonly (readonly [before: string, after: string])[],
  { maxEditCharacters }: Pick<Limits, 'maxEditCharacters'>,
): string | undefined {
  const size = changes.reduce((sum, [before, after]) => {
    // Every word that differs is a character at least, so the search can give up there.
    const parts = diffWordsWithSpace(before, after, { maxEditLength: maxEditCharacters });
    return (
      sum +
      (parts?.reduce((own, { added, removed, value }) => own + (added || removed ? value.length : 0), 0) ??
        Infinity)
    );
  }, 0);
  if (size <= maxEditCharacters) return undefined;
  return `It is not one small edit: it adds and removes ${Number.isFinite(size) ? size : 'too many'} characters, and the limit is ${maxEditCharacters}.`;
}
