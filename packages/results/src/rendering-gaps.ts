import type { StoredNight } from './night.ts';

/** What no browser saw of a night, in sentences. */
export function describeRenderingGaps({ browser, targets, trials }: StoredNight): string[] {
  if (browser === undefined) return ['Rendering was not measured: "preview" is off in the config.'];
  const waiting = trials.filter(({ isUnrendered }) => isUnrendered).length;
  return [
    ...targets
      .filter(({ isRendered }) => isRendered === false)
      .map(({ name }) => `Rendering was not measured for ${name}: its entry is no .tsx page.`),
    ...(waiting > 0
      ? [`The browser could not measure ${waiting} of the trials, so they were not scored.`]
      : []),
  ];
}
