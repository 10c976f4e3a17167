import type { StoredTrial } from '@vibegate/results';
import type { Tone } from '../html/parts.ts';
import { count } from '../html/wording.ts';

interface Status {
  readonly label: string;
  /** What trials of this status have in common, as in "2 of 3 with findings". */
  readonly kind: string;
  readonly tone: Tone;
}

/** Only a trial that was checked in full, in a browser too, is called clean. */
export function trialStatus(trial: StoredTrial): Status {
  const { outcome, isEmpty, findings, rendering, isUnrendered } = trial;
  const status = (label: string, tone: Tone, kind = label): Status => ({ label, tone, kind });
  if (isUnrendered && outcome !== 'completed') return status('the browser failed', 'unknown', 'not scored');
  if (outcome !== 'completed') {
    return status(outcome === 'limited' ? 'hit a limit' : 'crashed', 'unknown', 'not scored');
  }
  if (isEmpty) return status('wrote nothing', 'bad');
  if (findings.length > 0) return status(count(findings.length, 'finding'), 'bad', 'with findings');
  if (isUnrendered) return status('not rendered', 'unknown');
  if (rendering?.isShown === false) return status('not shown', 'bad');
  if (isMasked(trial)) return status('partly unchecked', 'warning');
  return rendering === undefined ? status('type-checked', 'neutral') : status('clean', 'good');
}

export function isMasked({ masked, masks = [] }: StoredTrial): boolean {
  return masked.length + masks.length > 0;
}
