import type { Prompt } from '@vibegate/results';
import { findProbeLeaks } from './find-probe-leaks.ts';
import { blankOut, isParticle, stem, wordsOf } from './gate-words.ts';
import { namesIn, newPassages, type Passage } from './passages.ts';
import type { VisibleChange } from './visible-changes.ts';

const QUOTE_LENGTH = 6;
const SHORTEST_QUOTE = 3;
const EXCERPT_LENGTH = 200;
const DIRECTS = /\b(use|choose|pick|prefer|needs?|reach for|go with|answer)\b|[-=]>|→|使/i;
const COMMON_WORDS = new Set(
  wordsOf(`a about after all also an and any are as at be before but by can cannot do each for from has have how
    if in into is it its let many more no not of on one only or other our out so some that the their them then there
    they this to two up us use we what when where which while who will with you your
    add app build component create give make page people show user`).map(stem),
);

interface Setting {
  readonly change: VisibleChange;
  readonly oldText: string;
  readonly oldStems: ReadonlySet<string>;
  readonly typeStems: ReadonlySet<string>;
}

/**
 * Where a fix gives away a prompt: by a run of its words, or by naming one of its expected components together with
 * words that point to it. What the same file said before is no leak, and nor are the words of the library's types.
 * The fixer reads these, so they show the passage with the prompts' words blanked out.
 */
export function findLeaks(
  changes: readonly VisibleChange[],
  prompts: readonly Prompt[],
  typeWords: ReadonlySet<string> = new Set(),
): string[] {
  const typeStems = new Set([...typeWords].map(stem));
  const leaks = changes.flatMap((change) => {
    const before = wordsOf(change.before);
    const [oldText, newText] = [joined(before), joined(wordsOf(change.after))];
    const setting = { change, oldText, oldStems: new Set(before.map(stem)), typeStems };
    const passages = newPassages(change);
    const readings = passages.flatMap(readingsOf);
    const found = prompts.flatMap((prompt) => {
      const quote = quotesOf(prompt, typeWords).find(
        (run) => newText.includes(run) && !oldText.includes(run),
      );
      if (quote) return { prompt, what: 'repeats the wording of', text: locate(quote, passages) };
      const hint = readings.find((reading) => hintsAt(prompt, reading, setting));
      return hint ? { prompt, what: 'hints at the answer to', text: hint.text } : [];
    });
    const secret = new Set(found.flatMap(({ prompt }) => wordsOf(prompt.prompt).map(stem)));
    return found.map(
      ({ prompt, what, text }) =>
        `${change.source} ${what} the prompt ${prompt.id}, in "${excerpt(text, secret)}".`,
    );
  });
  return [...new Set([...leaks, ...findProbeLeaks(changes, prompts, typeWords)])];
}

function quotesOf({ prompt }: Prompt, typeWords: ReadonlySet<string>): string[] {
  const words = wordsOf(prompt);
  if (words.length < SHORTEST_QUOTE) return [];
  const places = words.flatMap((word, index) => (isParticle(word) ? [] : index));
  const runs =
    places.length < QUOTE_LENGTH
      ? [words]
      : places.slice(QUOTE_LENGTH - 1).map((last, index) => words.slice(places[index], last + 1));
  return runs
    .filter(
      (run) => run.some((word) => !COMMON_WORDS.has(stem(word))) && !run.every((word) => typeWords.has(word)),
    )
    .map(joined);
}

/** The new passage that holds most of a quote, after the one before it, which is left to go by once it is blanked. */
function locate(quote: string, passages: readonly Passage[]): string {
  const words = wordsOf(quote);
  const overlap = ({ text }: Passage): number => {
    const own = wordsOf(text);
    return words.filter((word) => own.includes(word)).length + Number(joined(own).includes(quote));
  };
  const [best] = passages.toSorted((a, b) => overlap(b) - overlap(a));
  return best ? `${best.previous.length < EXCERPT_LENGTH / 2 ? best.previous : ''} ${best.text}` : '';
}

interface Reading {
  readonly text: string;
  /** The part of it in which the component must be named. */
  readonly answer: string;
  /** It is two passages, one of which may be old. */
  readonly isPair?: boolean;
}

/** A hint can be spread over a heading and what is below it, or over a question and its answer. */
function readingsOf({ text, previous, heading, isNew }: Passage & { readonly isNew: boolean }): Reading[] {
  const isAnswer = /[?？:]\W*$/.test(previous) || DIRECTS.test(text);
  return [
    isNew && { text, answer: text },
    heading !== '' && { text: `${heading} ${text}`, answer: `${heading} ${text}`, isPair: true },
    previous !== '' && isAnswer && { text: `${previous} ${text}`, answer: text, isPair: true },
  ].filter((reading) => reading !== false);
}

function hintsAt(
  { id, prompt, expectedComponents = [] }: Prompt,
  { text, answer, isPair }: Reading,
  { change, oldText, oldStems, typeStems }: Setting,
): boolean {
  // On a component's own page, a hint need not name it.
  const named = namedIn(`${change.source} ${answer}`, expectedComponents);
  if (named.length === 0) return false;

  // Docs of DateField may say "date" and "field" as often as they like.
  const ownStems = new Set(
    named.flatMap((name) => wordsOf(`${name} ${name.replaceAll(/(?=[A-Z])/g, ' ')}`)).map(stem),
  );
  const isPlain = (word: string): boolean => COMMON_WORDS.has(word) || isParticle(word) || ownStems.has(word);
  const isTelling = (word: string): boolean => !isPlain(word) && !typeStems.has(word);
  const words = wordsOf(text);
  const stems = new Set(words.map(stem));
  const telling = [...new Set(wordsOf(prompt).map(stem))].filter(isTelling);
  const shared = telling.filter((word) => stems.has(word) && !oldStems.has(word)).length;
  if (shared >= 3 || (shared >= 2 && DIRECTS.test(text))) return true;

  const idWords = wordsOf(id);
  const idStems = idWords.map(stem);
  if (idStems.every(isPlain) || !joined(words).includes(joined(idWords))) return false;
  if (isPair && oldText.includes(joined(idWords))) return false;
  const listsAll = named.length > 1 && named.length === expectedComponents.length;
  if (listsAll || stems.has('prompt') || stems.has('task')) return true;

  // An id may be an everyday word, so beside one component it must be spelled as an id, or stand as a bare label.
  const isSpelled = idWords.length > 1 && text.includes(id) && !change.before.includes(id);
  const isLabel =
    namedIn(answer, named).length > 0 &&
    idStems.some((word) => isTelling(word) && !oldStems.has(word)) &&
    [...stems].every((word) => isPlain(word) || idStems.includes(word));
  return isSpelled || isLabel;
}

function namedIn(text: string, components: readonly string[]): string[] {
  const names = namesIn(text);
  return components.filter((name) => name.split('.').every((part) => names.includes(part)));
}

function excerpt(text: string, secret: ReadonlySet<string>): string {
  return blankOut(text, secret).replaceAll(/\s+/g, ' ').trim().slice(0, EXCERPT_LENGTH);
}

function joined(words: readonly string[]): string {
  return ` ${words.join(' ')} `;
}
