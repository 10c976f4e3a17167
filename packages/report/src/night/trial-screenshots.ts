import type { StoredTrial } from '@vibegate/results';
import type { Element } from 'hast';
import { h } from 'hastscript';
import type { TrialRecord } from '../night-record.ts';
import type { NightView } from './night-view.ts';

/** A trial's page at both sizes, or why there is no picture of it. */
export function trialScreenshots(
  { trial, screenshots }: TrialRecord,
  caption: string | null,
  { pictures }: NightView,
): Element {
  const shots = (['desktop', 'phone'] as const).map((size) => {
    const picture = pictures.get(screenshots[size] ?? '');
    const alt = `${trial.prompt} on ${trial.target}, at ${size} size`;
    return picture && h('img', { ...picture, class: size, alt, loading: 'lazy' });
  });
  const lacking = shots.filter((shot) => shot === undefined).length;
  const notes = [
    caption,
    lacking < shots.length && trial.rendering?.isShown === false && 'The page failed to show',
    lacking === 1 && 'One screenshot is missing',
  ].filter(Boolean);
  return h('figure.shots', [
    lacking === shots.length ? h('p.no-shot', whyNoPicture(trial)) : h('div', shots),
    notes.length === 0 ? null : h('figcaption.note', notes.join(' · ')),
  ]);
}

function whyNoPicture({ outcome, isEmpty, rendering, isUnrendered }: StoredTrial): string {
  if (isUnrendered) return 'The browser could not measure it.';
  if (outcome !== 'completed') return 'The agent did not finish.';
  if (isEmpty) return 'The agent wrote nothing.';
  if (rendering === undefined) return 'Not opened in a browser.';
  if (rendering.screenshots.length > 0) return 'Its screenshots are not on this machine, or were withheld.';
  return rendering.isShown ? 'No screenshot was taken.' : 'The page failed to show.';
}
