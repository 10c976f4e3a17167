import type { Prompt } from '@vibegate/results';
import { namesIn, newPassages, unescapeBreaks } from './passages.ts';
import type { VisibleChange } from './visible-changes.ts';

const QUOTE_LENGTH = 6;
const SHORTEST_QUOTE = 3;
const DIRECTS = /\b(use|choose|pick|prefer|needs?|reach for|go with|answer)\b|[-=]>|→/i;
const COMMON_WORDS = new Set(
  wordsOf(`a about after all also an and any are as at be before but by can cannot do each for from has have how
    if in into is it its let many more no not of on one only or other our out so some that the their them then there
    they this to two up us use we what when where which while who will with you your
    add app build component create give make page people show user`).map(stem),
);

/**
 * Where a fix gives away a prompt: by a run of its words, or by naming one of its expected components together with
 * words that point to it. What the same file said before is no leak. The fixer reads these, so they quote nothing.
 */
export function findLeaks(changes: readonly VisibleChange[], prompts: readonly Prompt[]): string[] {
  const leaks = changes.flatMap((change) => {
    const [before, after] = [wordsOf(change.before), wordsOf(change.after)];
    const [oldText, newText] = [` ${before.join(' ')} `, ` ${after.join(' ')} `];
    const oldStems = new Set(before.map(stem));
    const passages = newPassages(change);
    return prompts.flatMap((prompt) => {
      if (quotesOf(prompt).some((quote) => newText.includes(quote) && !oldText.includes(quote))) {
        return `${change.source} repeats the wording of the prompt ${prompt.id}.`;
      }
      const isHinted = passages.some((passage) =>
        hintsAt(prompt, passage, { source: change.source, oldStems }),
      );
      return isHinted ? `${change.source} hints at the answer to the prompt ${prompt.id}.` : [];
    });
  });
  return [...new Set(leaks)];
}

function quotesOf({ prompt }: Prompt): string[] {
  const words = wordsOf(prompt);
  if (words.length < SHORTEST_QUOTE) return [];
  const length = Math.min(QUOTE_LENGTH, words.length);
  return words
    .slice(length - 1)
    .map((_, start) => words.slice(start, start + length))
    .filter((run) => run.some((word) => !COMMON_WORDS.has(stem(word))))
    .map((run) => ` ${run.join(' ')} `);
}

function hintsAt(
  { id, prompt, expectedComponents = [] }: Prompt,
  passage: string,
  { source, oldStems }: { readonly source: string; readonly oldStems: ReadonlySet<string> },
): boolean {
  // On a component's own page, a hint need not name it.
  const names = namesIn(`${source} ${passage}`);
  const named = expectedComponents.filter((name) => name.split('.').every((part) => names.includes(part)));
  if (named.length === 0) return false;

  // Docs of DateField may say "date" and "field" as often as they like.
  const ownStems = new Set(
    named.flatMap((name) => wordsOf(`${name} ${name.replaceAll(/(?=[A-Z])/g, ' ')}`)).map(stem),
  );
  const isTelling = (word: string): boolean => !COMMON_WORDS.has(word) && !ownStems.has(word);
  const words = wordsOf(passage);
  const stems = new Set(words.map(stem));
  const telling = [...new Set(wordsOf(prompt).map(stem))].filter(isTelling);
  const shared = telling.filter((word) => stems.has(word) && !oldStems.has(word)).length;
  if (shared >= 3 || (shared >= 2 && DIRECTS.test(passage))) return true;

  const namesId =
    wordsOf(id).map(stem).some(isTelling) && ` ${words.join(' ')} `.includes(` ${wordsOf(id).join(' ')} `);
  const listsAll = named.length > 1 && named.length === expectedComponents.length;
  return namesId && (listsAll || stems.has('prompt') || stems.has('task'));
}

function wordsOf(text: string): string[] {
  return (
    unescapeBreaks(text)
      .toLowerCase()
      .replaceAll(/\\?['’]s\b/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Enough for "warns", "warned" and "warning" to be one word. */
function stem(word: string): string {
  return word.replace(/(?<=.{3})(ings?|ed|es|e|(?<!s)s)$/, '');
}
