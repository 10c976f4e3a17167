import { isRenderSignature } from '@vibegate/signature';
import { isMasked } from './subject.ts';
import type { Trial } from './trial.ts';

type Sight = Pick<Trial, 'masked' | 'rendering'>;

/** Whether a trial that does not show a signature could have had it all the same. */
export function isBlindTo(signature: string, trial: Sight): boolean {
  return (
    explainUnrendered(signature, trial) !== undefined || isMasked(signature, masksAgainst(signature, trial))
  );
}

/** A cast hides nothing from a browser. */
export function masksAgainst(signature: string, { masked = [], rendering }: Sight): readonly string[] {
  return rendering && isRenderSignature(signature) ? [] : masked;
}

/** Why no browser looked for a signature that takes one. */
export function explainUnrendered(signature: string, { rendering }: Sight): string | undefined {
  if (rendering === undefined || !isRenderSignature(signature)) return undefined;
  if (rendering === null) return 'the page was not measured in a browser';
  if (!rendering.isShown) return 'the page was not shown';
  const isUnreached = signature.startsWith('probe:') && !rendering.passedSteps.includes(signature);
  return isUnreached ? 'the probe did not reach that step' : undefined;
}
