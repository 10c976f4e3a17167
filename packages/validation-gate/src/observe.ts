import { parseSignature } from '@vibegate/signature';
import { isMasked, isWithin, subjectOf } from './subject.ts';
import type { Observation, Trial } from './trial.ts';

export interface Aim {
  readonly signature: string;
  /** What the change tells agents to use in place of the signature's subject; `*` for any export. */
  readonly replacements?: readonly string[];
}

export function observe(trial: Trial, aim: Aim): Observation {
  const observation = (result: Observation['result'], detail: string): Observation => ({
    trial: trial.id,
    result,
    detail,
  });
  if (trial.outcome === 'limited') return observation('unmeasured', 'the agent hit a limit');
  if (trial.outcome !== 'completed') return observation('unmeasured', 'the agent crashed');
  if (trial.isEmpty) return observation('unmeasured', 'the agent wrote nothing');

  const finding = trial.findings.find(({ signature }) => signature === aim.signature);
  if (finding) return observation('present', finding.message);

  const avoidance = findAvoidance(trial, aim);
  return avoidance ? observation('avoided', avoidance) : observation('clean', 'the error is absent');
}

export function isMeasured({ outcome, isEmpty }: Trial): boolean {
  return outcome === 'completed' && !isEmpty;
}

function findAvoidance(
  { uses, masked = [] }: Trial,
  { signature, replacements = [] }: Aim,
): string | undefined {
  const subject = subjectOf(signature);
  if (masked.includes('*')) return 'the code hides its errors from the compiler';
  if (isMasked(signature, masked)) return `the code hides its errors on ${subject ?? signature}`;
  if (uses?.length === 0) return 'the code does not use the library';
  if (subject === undefined || uses === undefined) return undefined;

  if (uses.includes(subject)) return undefined;

  // An import is mended by a use of any part of what it names; a prop, only on its own component.
  const standIns = 'specifier' in parseSignature(signature) ? [subject, ...replacements] : replacements;
  const isReplaced = uses
    .filter((name) => !masked.some((mask) => isWithin(name, mask)))
    .some((name) => standIns.some((owner) => owner === '*' || isWithin(name, owner)));
  if (isReplaced) return undefined;
  return `the code does not use ${subject}${replacements.length > 0 ? ' or a replacement for it' : ''}`;
}
