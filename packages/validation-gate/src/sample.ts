import { observe } from './observe.ts';
import type { PromptTally, Side, Trial } from './trial.ts';

const TRIALS_PER_PROMPT = 3;

export interface Case {
  readonly signature: string;
  /** The prompts on which the signature appeared. */
  readonly prompts: readonly string[];
}

/** Draws one set of fresh trials for the cases' prompts, and returns a way to read it for each case. */
export async function sample(side: Side, cases: readonly Case[]): Promise<(read: Case) => PromptTally[]> {
  const prompts = new Set(cases.flatMap((each) => each.prompts));
  const pending = [...prompts].flatMap((prompt) =>
    Array.from({ length: TRIALS_PER_PROMPT }, async (_, index) => ({
      prompt,
      trial: await side.runTrial({ prompt, repetition: index + 1 }),
    })),
  );
  // No trial may still be running when a failure reaches the caller, who will clean up after it.
  await Promise.allSettled(pending);
  const drawn = await Promise.all(pending);
  assertFresh(drawn.map(({ trial }) => trial.id));

  return ({ signature, prompts: wanted }) =>
    [...new Set(wanted)].map((prompt) =>
      tally(
        prompt,
        signature,
        drawn.filter((each) => each.prompt === prompt).map((each) => each.trial),
      ),
    );
}

export function assertFresh(trialIds: readonly string[]): void {
  const repeated = trialIds.find((id, index) => trialIds.indexOf(id) !== index);
  if (repeated !== undefined) {
    throw new Error(
      `Every trial must be a fresh one with an id of its own, but "${repeated}" was given twice.`,
    );
  }
}

export function describeTallies(tallies: readonly PromptTally[]): string {
  return tallies.map(({ prompt, summary }) => `${summary} on ${prompt}`).join(', ');
}

function tally(prompt: string, signature: string, trials: readonly Trial[]): PromptTally {
  const observations = trials.map((trial) => observe(trial, signature));
  const [count = 0, avoided = 0, unmeasured = 0] = ['present', 'avoided', 'unmeasured'].map(
    (wanted) => observations.filter(({ result }) => result === wanted).length,
  );
  const notes = [
    avoided > 0 && `${avoided} could not have shown it`,
    unmeasured > 0 && `${unmeasured} more not measured`,
  ].filter(Boolean);
  const summary = `${count} of ${trials.length - unmeasured}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  return { prompt, count, summary, observations };
}
