import type { Round } from './examine-suspect.ts';
import { isMeasured } from './observe.ts';
import { formatScore, meanOfTrials } from './scores.ts';
import { settleAll } from './settle-all.ts';
import { isWithin } from './subject.ts';
import type { Trial } from './trial.ts';
import { outage, type Judgement } from './verdict.ts';

/** A prompt that the change is not meant for, and could harm. */
export interface Watch {
  readonly prompt: string;
  /** Signatures that it is known to show without the change. A reproduction that tried the prompt overrules it. */
  readonly known?: readonly string[];
  /** Its mean score without the change. A fall that fresh trials confirm is a regression, even with no new signature. */
  readonly score?: number;
}

export interface Rerun {
  readonly prompt: string;
  readonly trials: readonly string[];
}

interface Outcome {
  readonly rerun: Rerun;
  readonly setback?: Judgement;
}

const NO_LIBRARY = '(no library)';
const NOT_RENDERED = '(not rendered)';
// One deduction in every trial. The means of a few trials differ by less than that all the time.
const LEAST_FALL = 5;

/** Gives new signatures their chance to show. A prompt on which they could not have keeps the change from passing. */
export function rerunWatched(
  prompts: readonly string[],
  round: Round,
  watch: readonly Watch[],
): Promise<Outcome[]> {
  return settleAll(
    prompts.map(async (prompt): Promise<Outcome> => {
      const { trials, isComplete } = await round.takeAfter(prompt, round.policy.afterTrials);
      const rerun = { prompt, trials: trials.map(({ id }) => id) };
      if (!isComplete) return { rerun, setback: cannotTell(prompt) };
      const known = watch.find((each) => each.prompt === prompt)?.score;
      const fall = known === undefined ? undefined : await findFall(prompt, known, trials, round);
      return { rerun, setback: fall ?? (await findHarm(prompt, trials, round)) };
    }),
  );
}

/** The known score only raises the suspicion, since it may have been picked for being high. */
async function findFall(
  prompt: string,
  known: number,
  trials: readonly Trial[],
  { policy, takeBefore }: Round,
): Promise<Judgement | undefined> {
  const after = meanOfTrials(trials);
  if (after === null) return cannotTell(prompt);
  if (known - after < LEAST_FALL) return undefined;
  const sample = await takeBefore?.(prompt, policy.afterTrials);
  const before = sample?.isComplete ? meanOfTrials(sample.trials) : null;
  if (before === null) return cannotTell(prompt);
  if (before - after < LEAST_FALL) return undefined;
  return {
    verdict: 'regressed',
    reason: `The mean score of ${prompt} fell from ${formatScore(before)} to ${formatScore(after)}.`,
  };
}

async function findHarm(
  prompt: string,
  trials: readonly Trial[],
  { policy: { afterTrials, sightings }, takeBefore }: Round,
): Promise<Judgement | undefined> {
  const enough = Math.min(sightings, afterTrials);
  const harm = (count: number, what: string): Judgement => ({
    verdict: 'inconclusive',
    reason: `The change may harm ${prompt}: ${count} of its ${afterTrials} trials ${what}.`,
  });
  const after = trials.filter((trial) => isMeasured(trial) && !trial.masked?.includes('*'));
  const lost = afterTrials - after.length;
  if (lost >= enough) return harm(lost, 'wrote nothing or hid their errors');
  if (lost + countBlind(after, []) < enough) return undefined;

  // Some prompts need nothing of the library, or always get a cast, and that is no fault of the change.
  const sample = await takeBefore?.(prompt, afterTrials);
  if (sample && !sample.isComplete) return cannotTell(prompt);
  const before = sample?.trials.filter(isMeasured) ?? [];
  const usual = before
    .flatMap(blindSpotsOf)
    .filter((spot) => before.filter((trial) => blindSpotsOf(trial).includes(spot)).length >= enough);
  const [blindBefore, blindAfter] = [countBlind(before, usual), lost + countBlind(after, usual)];
  if (blindAfter - blindBefore < enough) return undefined;
  const comparison = sample
    ? `against ${blindBefore} before`
    : 'and no before side was given to compare with';
  const unrendered = after.some(({ isUnrendered }) => isUnrendered) ? 'could not be rendered, ' : '';
  return harm(blindAfter, `${unrendered}hid errors on the library or did not use it, ${comparison}`);
}

function countBlind(trials: readonly Trial[], usual: readonly string[]): number {
  const isUnusual = (spot: string): boolean => !usual.some((owner) => isWithin(spot, owner));
  return trials.filter((trial) => blindSpotsOf(trial).some(isUnusual)).length;
}

function blindSpotsOf({ uses, masked = [], isUnrendered }: Trial): readonly string[] {
  return [...masked, ...(uses?.length === 0 ? [NO_LIBRARY] : []), ...(isUnrendered ? [NOT_RENDERED] : [])];
}

function cannotTell(prompt: string): Judgement {
  return outage(`to tell whether the change harms ${prompt}`);
}
