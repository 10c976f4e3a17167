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
  /** The signatures that the night saw on it, which are no fault of the fix. */
  readonly known: readonly string[];
}

/**
 * The night's prompts that a fix could harm. One that failed for another reason is among them, since it can still get
 * worse. A page that is about no component in use may be about anything, so it reaches every prompt.
 */
export function findAffectedPrompts(
  { prompts, trials }: Pick<NightTrials, 'prompts' | 'trials'>,
  reaches: readonly Reach[],
): AffectedPrompt[] {
  return reaches.flatMap(({ target, touched }) => {
    const usable = trials.filter(
      (each) => each.target === target && each.outcome === 'completed' && !each.isEmpty,
    );
    const candidates = prompts.flatMap(({ id, expectedComponents = [] }) => {
      const own = usable.filter(({ prompt }) => prompt === id);
      if (own.length === 0) return [];
      const findings = own.flatMap((trial) => trial.findings);
      const components = [
        ...expectedComponents,
        ...own.flatMap(({ uses, masked }) => [...uses, ...masked]),
        ...findings.flatMap(({ about }) => about?.name ?? []),
      ];
      return { prompt: id, known: [...new Set(findings.map(({ signature }) => signature))], components };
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
