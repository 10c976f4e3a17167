import { isRenderSignature } from '@vibegate/signature';
import { isMasked } from './subject.ts';
import type { Trial } from './trial.ts';

/** Whether a trial that does not show a signature could have had it all the same. */
export function isBlindTo(signature: string, trial: Pick<Trial, 'masked' | 'rendering'>): boolean {
  // A cast hides nothing from a browser.
  return trial.rendering !== undefined && isRenderSignature(signature)
    ? explainUnrendered(signature, trial) !== undefined
    : isMasked(signature, trial.masked);
}

/** Why no browser looked for a signature that takes one. */
export function explainUnrendered(
  signature: string,
  { rendering }: Pick<Trial, 'rendering'>,
): string | undefined {
  if (rendering === undefined || !isRenderSignature(signature)) return undefined;
  if (rendering === null) return 'the page was not opened in a browser';
  if (!rendering.isShown) return 'the page was not shown';
  const isUnreached = signature.startsWith('probe:') && !rendering.passedSteps.includes(signature);
  return isUnreached ? 'the probe did not reach that step' : undefined;
}
