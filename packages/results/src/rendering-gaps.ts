import type { StoredNight } from './night.ts';
import { findPlainTargets } from './unscored-dimensions.ts';

/** What no browser saw of a night, in sentences. */
export function describeRenderingGaps(night: StoredNight): string[] {
  const { browser, targets, trials } = night;
  // With no page anywhere, "preview" would change nothing.
  if (browser === undefined && targets.length > 0 && findPlainTargets(night).length === targets.length) {
    return [];
  }
  if (browser === undefined) return ['Rendering was not measured: the night ran without "preview".'];
  return targets.flatMap(({ name, isRendered }) => {
    if (isRendered === false) return `Rendering was not measured for ${name}: its entry is no .tsx page.`;
    const own = trials.filter(({ target }) => target === name);
    const lost = own.filter(({ isUnrendered }) => isUnrendered).length;
    return lost === 0
      ? []
      : `The browser could not measure ${lost} of ${own.length} trials of ${name}. They cannot raise its correctness or accessibility.`;
  });
}
