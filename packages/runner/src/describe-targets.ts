import type { StoredNight } from '@vibegate/results';
import type { RunnerSettings } from './settings.ts';
import type { Stage } from './stage.ts';

export function describeTargets(
  { environments }: Stage,
  { preview }: RunnerSettings,
): StoredNight['targets'] {
  return environments.map(({ target: { name, subject }, site }) => ({
    name,
    subject,
    ...(preview && { isRendered: site !== undefined }),
  }));
}
