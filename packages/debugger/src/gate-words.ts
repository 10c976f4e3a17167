import { unescapeBreaks } from './passages.ts';

const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const HAS_UNSPACED = new RegExp(UNSPACED, 'u');
const WRAP = new RegExp(String.raw`(?<=${UNSPACED})\s+(?=${UNSPACED})`, 'gu');
const RUN = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** In lower case. Text that is written without spaces is split by dictionary. */
export function wordsOf(text: string): string[] {
  return (normalize(text).toLowerCase().match(RUN) ?? []).flatMap(splitRun);
}

/** Enough for "warns", "warned" and "warning" to be one word. */
export function stem(word: string): string {
  return word.replace(/(?<=.{3})(ings?|ed|es|e|(?<!s)s)$/, '');
}

/** Japanese writes its particles and endings in hiragana, and each is split off as a word. */
export function isParticle(word: string): boolean {
  return /^\p{sc=Hiragana}+$/u.test(word);
}

/** The text with `…` for every run of words that have one of these stems. */
export function blankOut(text: string, stems: ReadonlySet<string>): string {
  const blank = (word: string): string => (stems.has(stem(word.toLowerCase())) ? '…' : word);
  return normalize(text)
    .replaceAll(RUN, (run) => splitRun(run).map(blank).join(''))
    .replaceAll(/…(\s*…)+/g, '…');
}

function normalize(text: string): string {
  return unescapeBreaks(text)
    .normalize('NFKC')
    .replaceAll(/\\?['’]s\b/gi, '')
    .replaceAll(WRAP, '');
}

function splitRun(run: string): string[] {
  return HAS_UNSPACED.test(run) ? Array.from(segmenter.segment(run), ({ segment }) => segment) : [run];
}
