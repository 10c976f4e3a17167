import { classify, type Classification, type FailureClass } from '@vibegate/classifier';
import type { Finding } from '@vibegate/signature';
import type {
  NewSignature,
  PromptTally,
  Reproduction,
  Strength,
  Validation,
  Verdict,
} from '@vibegate/validation-gate';
import type { Diagnosis } from './diagnose.ts';
import type { DocsSeen } from './record/docs-seen.ts';

/** How one failure ended. */
export interface FailureReport extends Pick<Classification, 'quotes'> {
  readonly signature: string;
  readonly class: FailureClass;
  /** Null where no gate ran. */
  readonly verdict: Verdict | null;
  readonly outcome: 'fixed' | 'awaiting-merge' | 'commented' | 'backed-out' | 'unchanged';
  /** The class before the gate had its say. */
  readonly candidate: FailureClass;
  readonly reason: string;
  readonly target: string;
  readonly prompts: readonly string[];
  readonly example: Finding;
  /** Of the other exports in which a browser found the same signature. */
  readonly otherExamples?: readonly Finding[];
  readonly accepted: string | null;
  readonly before: readonly PromptTally[];
  readonly after: readonly PromptTally[];
  /** How much the verdict proves. Left out where no gate ran. */
  readonly strength?: Strength;
  /** What first showed after the fix, and what came of it. Left out where no gate ran. */
  readonly newSignatures?: readonly NewSignature[];
  /** How each attempt at a fix ended. */
  readonly attempts: readonly string[];
  readonly pullRequest: string | null;
  /** What agents could read of its subject before any fix. */
  readonly docsSeen?: readonly DocsSeen[];
  /** The last change that was built and tried, whether or not it was kept. */
  readonly diff?: string;
}

export function reportUngated(failure: Diagnosis): FailureReport {
  const { signature, reason, quotes, target, prompts, example, accepted } = failure;
  return {
    signature,
    class: failure.class,
    verdict: null,
    outcome: 'unchanged',
    candidate: failure.class,
    reason,
    quotes,
    target,
    prompts,
    example,
    otherExamples: failure.otherExamples,
    accepted,
    before: [],
    after: [],
    attempts: [],
    pullRequest: null,
    docsSeen: failure.docsSeen,
  };
}

export function reportGated(failure: Diagnosis, gate: Reproduction | Validation): FailureReport {
  const report = {
    ...reportUngated(failure),
    verdict: gate.verdict,
    before: gate.before,
    after: 'after' in gate ? gate.after : [],
    strength: gate.strength,
    newSignatures: ('after' in gate && gate.newSignatures) || [],
  };
  if (gate.verdict === 'not-reproduced') {
    return { ...report, ...classify({ ...failure.evidence, notReproduced: gate.reason }) };
  }
  if (gate.verdict === 'inconclusive') return { ...report, reason: `${failure.reason} ${gate.reason}` };
  if (gate.verdict === 'regressed') {
    return { ...report, reason: `${failure.reason} But the fix brought in another error.` };
  }
  return failure.class === 'api' ? { ...report, outcome: 'commented' } : report;
}

/** Fixed, then gated, then the rest. */
export function mostSettledFirst(reports: readonly FailureReport[]): FailureReport[] {
  const rank = ({ outcome, verdict }: FailureReport): number =>
    Number(outcome !== 'fixed') + Number(verdict === null);
  return reports.toSorted((left, right) => rank(left) - rank(right));
}

/** For what is posted, which must not depend on which run of a night came to a report first. */
export function inFixedOrder(reports: readonly FailureReport[]): FailureReport[] {
  const name = ({ target, signature }: FailureReport): string => `${target} ${signature}`;
  return mostSettledFirst(
    reports.toSorted(
      (left, right) => right.prompts.length - left.prompts.length || (name(left) < name(right) ? -1 : 1),
    ),
  );
}
