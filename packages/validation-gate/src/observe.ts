import { parseSignature, type SignatureParts } from '@vibegate/signature';
import type { Observation, Trial } from './trial.ts';

export function observe(trial: Trial, signature: string): Observation {
  const observation = (result: Observation['result'], detail: string): Observation => ({
    trial: trial.id,
    result,
    detail,
  });
  if (trial.outcome === 'limited') return observation('unmeasured', 'the agent hit a limit');
  if (trial.outcome !== 'completed') return observation('unmeasured', 'the agent crashed');
  if (trial.isEmpty) return observation('unmeasured', 'the agent wrote nothing');

  const finding = trial.findings.find((candidate) => candidate.signature === signature);
  if (finding) return observation('present', finding.message);

  const avoidance = findAvoidance(trial, parseSignature(signature));
  return avoidance ? observation('avoided', avoidance) : observation('clean', 'the error is absent');
}

function findAvoidance({ uses, masked = [] }: Trial, parts: SignatureParts): string | undefined {
  if (masked.includes('*')) return 'the code hides its errors from the compiler';
  if (uses?.length === 0) return 'the code does not use the library';

  const subject = 'component' in parts ? parts.component : parts.kind === 'bad-call' ? parts.name : undefined;
  if (subject === undefined) return undefined;
  const isMasked =
    masked.includes(subject) ||
    (parts.kind === 'bad-prop-value' && masked.includes(`${subject}.${parts.prop}`));
  if (isMasked) return `the code hides its errors on ${subject}`;
  return uses && !uses.includes(subject) ? `the code does not use ${subject}` : undefined;
}
