import type { Prompt } from '@vibegate/results';
import { wordsOf } from './gate-words.ts';
import type { VisibleChange } from './visible-changes.ts';

/** A step's keys whose values are the probe language's own, and say nothing of one page. */
const GRAMMAR = new Set(['role', 'nth', 'press', 'seconds']);
const TELLING_WORDS = 3;

/**
 * Where a fix teaches what a probe looks for: by adding three words of it to one file, as whole labels or texts.
 * Fewer, such as "Save" and "Cancel", are in any example. The fixer reads these, so they quote nothing.
 */
export function findProbeLeaks(
  changes: readonly VisibleChange[],
  prompts: readonly Prompt[],
  typeWords: ReadonlySet<string>,
): string[] {
  return changes.flatMap(({ source, before, after }) => {
    const [oldText, newText] = [spaced(wordsOf(before)), spaced(wordsOf(after))];
    const isAdded = (words: readonly string[]): boolean =>
      newText.includes(spaced(words)) && !oldText.includes(spaced(words));
    const isTaught = ({ probe = [] }: Prompt): boolean => {
      const added = probe.flatMap(phrasesOf).filter(isAdded).flat();
      return new Set(added.filter((word) => !typeWords.has(word))).size >= TELLING_WORDS;
    };
    return prompts.filter(isTaught).map(({ id }) => `${source} teaches what the probe of the prompt ${id} looks for.`);
  });
}

function phrasesOf(step: Readonly<Record<string, unknown>>): string[][] {
  return Object.entries(step)
    .flatMap(([key, value]) => (GRAMMAR.has(key) ? [] : value))
    .filter((value) => typeof value === 'string')
    .map(wordsOf);
}

function spaced(words: readonly string[]): string {
  return ` ${words.join(' ')} `;
}
