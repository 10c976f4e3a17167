import { examineNewSignatures } from './new-signatures.ts';
import type { Policy } from './policy.ts';
import { findGap, proveImprovement } from './prove-improvement.ts';
import type { Reproduction } from './reproduce.ts';
import { explainShortfall } from './sampler.ts';
import { settleAll } from './settle-all.ts';
import { validationStrength } from './strength.ts';
import { tallyScored } from './tally-scored.ts';
import { knownBy, openSamplers, weigh, type Change } from './try-change.ts';
import type { Validation } from './validate.ts';
import { rerunWatched } from './watch.ts';

/** The `improves` policy: one verdict for all the signatures, and a search for regressions only if it would pass. */
export async function tryImprovement(
  eligible: readonly Reproduction[],
  policy: Policy,
  options: Change,
): Promise<Partial<Validation>[]> {
  if (eligible.length === 0) return [];
  const { reproductions, replacements = {}, watch = [] } = options;
  // A signature that did not reproduce counts too, or a change could trade one that it aims at for another.
  const aimed = reproductions.filter((each) => eligible.includes(each) || each.verdict !== 'reproduced');
  const earlier = aimed.flatMap((each) => each.before);
  const gap = findGap(earlier, policy.beforeTrials, 'before');
  if (gap) return eligible.map(() => gap);

  const { before, after } = openSamplers(options, policy);
  const round = { policy, takeAfter: after.beginRound(), takeBefore: before?.beginRound() };
  const compared = await settleAll(
    aimed.map(async (each) => {
      const { signature, about } = each;
      const aim = { signature, about, replacements: replacements[signature] };
      const samples = await settleAll(
        each.before.map(({ prompt }) => round.takeAfter(prompt, policy.afterTrials)),
      );
      return { ...each, after: samples.map((sample) => tallyScored(sample, aim)) };
    }),
  );
  const { pValue, meanScores, ...own } = proveImprovement(compared, policy.afterTrials);

  const isPassing = own.verdict === 'resolved';
  const untriedPrompts = new Set(watch.map(({ prompt }) => prompt).filter((each) => !after.drawn.has(each)));
  const reruns = isPassing ? await rerunWatched([...untriedPrompts], round, watch) : [];
  const baseline = reproductions.flatMap((each) => each.baseline ?? []);
  const isAccountedFor = knownBy(baseline, watch);
  const rulings =
    isPassing && !reruns.some(({ setback }) => setback)
      ? await examineNewSignatures({
          policy,
          baseline,
          isComparable: () => true,
          isAccountedFor,
          before,
          after,
        })
      : [];

  const judgement = weigh(
    own,
    [...rulings, ...reruns].flatMap(({ setback }) => setback ?? []),
  );
  const shortfall = judgement.isOutage && explainShortfall([before, after]);
  return eligible.map((each) => ({
    ...judgement,
    reason: [judgement.reason, shortfall].filter(Boolean).join(' '),
    after: compared[aimed.indexOf(each)]?.after ?? [],
    meanScores,
    strength: validationStrength(policy, pValue),
    watched: reruns.map(({ rerun }) => rerun),
    newSignatures: rulings.map(({ found }) => found),
  }));
}
