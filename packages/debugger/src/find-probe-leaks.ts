import type { Prompt } from '@vibegate/results';
import { wordsOf } from './gate-words.ts';
import type { VisibleChange } from './visible-changes.ts';

/** A step's keys whose values are the probe language's own, and say nothing of one page. */
const GRAMMAR = new Set(['role', 'nth', 'press', 'seconds']);
const FEWEST_WORDS = 3;

/**
 * Where a fix teaches what a probe looks for, by adding its labels and texts to a file: two of several words each, or
 * half of them all. Less, such as "Save" and "Cancel", is in any example. The fixer reads these, so they quote nothing.
 */
export function findProbeLeaks(
  changes: readonly VisibleChange[],
  prompts: readonly Prompt[],
  typeWords: ReadonlySet<string>,
): string[] {
  return changes.flatMap(({ source, before, after }) => {
    const [oldText, newText] = [spaced(wordsOf(before)), spaced(wordsOf(after))];
    const isTaught = ({ probe = [] }: Prompt): boolean => {
      const phrases = [...new Set(probe.flatMap(textsOf).map((text) => spaced(wordsOf(text))))].filter(
        (phrase) => /\p{L}/u.test(phrase) && !wordsOf(phrase).every((word) => typeWords.has(word)),
      );
      const added = phrases.filter((each) => newText.includes(each) && !oldText.includes(each)).map(wordsOf);
      const isMuch =
        added.filter((words) => words.length > 1).length > 1 || 2 * added.length >= phrases.length;
      return isMuch && added.flat().length >= FEWEST_WORDS;
    };
    return prompts
      .filter(isTaught)
      .map(({ id }) => `${source} teaches what the probe of the prompt ${id} looks for.`);
  });
}

function textsOf(step: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(step)
    .flatMap(([key, value]) => (GRAMMAR.has(key) ? [] : value))
    .filter((value) => typeof value === 'string');
}

function spaced(words: readonly string[]): string {
  return ` ${words.join(' ')} `;
}
