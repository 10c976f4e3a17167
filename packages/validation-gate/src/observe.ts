import { parseSignature } from '@vibegate/signature';
import { explainUnrendered, masksAgainst } from './blind-spot.ts';
import { isMissing } from './missing-trial.ts';
import { isMasked, isWithin, subjectOf } from './subject.ts';
import type { Observation, Trial } from './trial.ts';

export interface Aim {
  readonly signature: string;
  /** The export that its findings were about. */
  readonly about?: string | null;
  /** What the change tells agents to use in place of the signature's subject; `*` for any export. */
  readonly replacements?: readonly string[];
}

export function observe(trial: Trial, aim: Aim): Observation {
  const observation = (result: Observation['result'], detail: string): Observation => ({
    trial: trial.id,
    result,
    detail,
  });
  if (isMissing(trial)) return observation('unmeasured', 'the side gave no trial');
  if (trial.outcome === 'limited') {
    return observation(
      'unmeasured',
      trial.isNotStarted ? 'a cap let no agent start' : 'the agent hit a limit',
    );
  }
  if (trial.outcome !== 'completed') return observation('unmeasured', 'the agent crashed');
  if (trial.isEmpty) return observation('unmeasured', 'the agent wrote nothing');

  const finding = trial.findings.find(({ signature }) => signature === aim.signature);
  if (finding) return observation('present', finding.message);

  const unrendered = explainUnrendered(aim.signature, trial);
  if (unrendered) return observation('unmeasured', unrendered);

  const avoidance = findAvoidance(trial, aim);
  return avoidance ? observation('avoided', avoidance) : observation('clean', 'the error is absent');
}

export function isMeasured({ outcome, isEmpty }: Trial): boolean {
  return outcome === 'completed' && !isEmpty;
}

function findAvoidance(trial: Trial, { signature, about, replacements = [] }: Aim): string | undefined {
  const { uses } = trial;
  const masked = masksAgainst(signature, trial);
  const subject = subjectOf(signature, about);
  if (masked.includes('*')) return 'the code hides its errors from the compiler';
  if (isMasked(signature, masked)) return `the code hides its errors on ${subject ?? signature}`;
  if (uses?.length === 0) return 'the code does not use the library';
  if (subject === undefined || uses === undefined) return undefined;

  if (uses.includes(subject)) return undefined;

  // A prop or a call is mended only on its own export; anything else, by any part of it, as `Card` by `Card.Root`.
  const parts = parseSignature(signature);
  const standIns = 'prop' in parts || parts.kind === 'bad-call' ? replacements : [subject, ...replacements];
  const isReplaced = uses
    .filter((name) => !masked.some((mask) => isWithin(name, mask)))
    .some((name) => standIns.some((owner) => owner === '*' || isWithin(name, owner)));
  if (isReplaced) return undefined;
  return `the code does not use ${subject}${replacements.length > 0 ? ' or a replacement for it' : ''}`;
}
