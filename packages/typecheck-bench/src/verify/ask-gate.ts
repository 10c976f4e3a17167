import type { Outcome } from '@vibegate/runs';
import { runGate, type Side, type Trial, type Validation } from '@vibegate/validation-gate';

interface Repair {
  readonly task: string;
  readonly before: Trial['findings'];
  readonly after: Trial['findings'];
  readonly outcome: Outcome;
  /** The repair hides errors, so that their absence shows nothing. */
  readonly isMasked: boolean;
}

/** `resolved` only when every signature of the start is gone and no new one has come. */
export async function askGate({
  task,
  before,
  after,
  outcome,
  isMasked,
}: Repair): Promise<Pick<Validation, 'verdict' | 'reason'>> {
  const validations = await runGate({
    cases: [...new Set(before.map(({ signature }) => signature))].map((signature) => ({
      signature,
      prompts: [task],
    })),
    before: side('start', { outcome: 'completed', findings: before }),
    after: side('repair', { outcome, findings: after, masked: isMasked ? ['*'] : [] }),
    touches: ['files'],
    policy: 'once',
  });
  const deciding = validations.find(({ verdict }) => verdict !== 'resolved') ?? validations[0];
  return deciding ?? { verdict: 'not-reproduced', reason: 'Nothing failed at the start.' };
}

/** The files of a side never change, so its one verification answers for every repetition. */
function side(files: string, trial: Omit<Trial, 'id'>): Side {
  return {
    conditions: { files },
    runTrial: async ({ repetition }) => ({ ...trial, id: `${files}-${repetition}` }),
  };
}
