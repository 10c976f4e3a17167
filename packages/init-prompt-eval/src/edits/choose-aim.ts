import type { Diagnosis, GuideEdit } from '@vibegate/results';
import { CAUSES, type Cause } from '../diagnosis/causes.ts';

export interface Aim {
  readonly cause: Cause;
  readonly diagnoses: readonly Diagnosis[];
  readonly signatures: readonly string[];
}

// A fault that costs no points still keeps its builder from passing.
const LEAST_WEIGHT = 5;

/** The costliest cause that the guide can mend, among those tried least. Undefined when none is left. */
export function chooseAim(
  diagnoses: readonly Diagnosis[],
  failed: readonly Pick<GuideEdit, 'cause'>[],
): Aim | undefined {
  const causes = [...new Set(diagnoses.map(({ cause }) => cause))].filter(
    (cause) => CAUSES[cause].remedy !== null,
  );
  const own = (cause: Cause): Diagnosis[] => diagnoses.filter((each) => each.cause === cause);
  const weight = (cause: Cause): number =>
    own(cause).reduce((sum, { points }) => sum + (points || LEAST_WEIGHT), 0);
  const tries = (cause: Cause): number => failed.filter((edit) => edit.cause === cause).length;
  const [cause] = causes.toSorted(
    (left, right) => tries(left) - tries(right) || weight(right) - weight(left),
  );
  if (cause === undefined) return undefined;
  return {
    cause,
    diagnoses: own(cause),
    signatures: [...new Set(own(cause).map(({ signature }) => signature))],
  };
}
