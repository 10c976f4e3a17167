import type { NightTrials } from './night-to-debug.ts';

/** What a fix changed for the agents of one target. */
export interface Reach {
  readonly target: string;
  /** The names of the touched pages, or `everything` for a guide, which every agent reads. */
  readonly touched: readonly string[] | 'everything';
}

interface AffectedPrompt {
  readonly target: string;
  readonly prompt: string;
  /** The signatures that are no fault of the fix. */
  readonly known: readonly string[];
}

interface Evidence {
  /** The gate's fresh trials of the unfixed library. */
  readonly trialsBefore: NightTrials['trials'];
  /** The signatures that the fix is for. */
  readonly aims: readonly string[];
}

/**
 * The night's prompts that a fix could harm. One that failed for another reason is among them, since it can still get
 * worse. A page that is about no component in use may be about anything, so it reaches every prompt.
 */
export function findAffectedPrompts(
  { prompts, trials }: Pick<NightTrials, 'prompts' | 'trials'>,
  reaches: readonly Reach[],
  { trialsBefore, aims }: Evidence,
): AffectedPrompt[] {
  return reaches.flatMap(({ target, touched }) => {
    const usable = (all: NightTrials['trials'], id: string): NightTrials['trials'] =>
      all.filter(
        (each) =>
          each.target === target && each.prompt === id && each.outcome === 'completed' && !each.isEmpty,
      );
    const candidates = prompts.flatMap(({ id, expectedComponents = [] }) => {
      const own = usable(trials, id);
      if (own.length === 0) return [];
      const findings = own.flatMap((trial) => trial.findings);
      const components = [
        ...expectedComponents,
        ...own.flatMap(({ uses, masked }) => [...uses, ...masked]),
        ...findings.flatMap(({ about }) => about?.name ?? []),
      ];
      // One sighting by the Runner does not excuse an error that the fix made common: the gate can try the prompt itself.
      // It cannot for a signature that it aims at, where any sighting after the fix is final.
      const fresh = usable(trialsBefore, id);
      const seen =
        fresh.length > 0
          ? fresh.flatMap((trial) => trial.findings)
          : findings.filter(({ signature }) => aims.includes(signature));
      return { prompt: id, known: [...new Set(seen.map(({ signature }) => signature))], components };
    });

    // The page of Toast may well cover useToast and ToastViewport, and that of Card.Root all of Card.
    const readersOf = (page: string): typeof candidates =>
      candidates.filter(({ components }) =>
        components.some((name) => name.includes(page.replace(/\..*/, ''))),
      );
    const readers = touched === 'everything' ? [candidates] : touched.map(readersOf);
    return candidates
      .filter((candidate) => readers.some((group) => group.length === 0 || group.includes(candidate)))
      .map(({ prompt, known }) => ({ target, prompt, known }));
  });
}
