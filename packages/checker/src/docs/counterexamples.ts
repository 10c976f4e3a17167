// "Error chips are red" and "Never leave it unlabelled" introduce right code, so most words count only as a label.
const LABEL = String.raw`(?:bad|wrong|incorrect|invalid|avoid|error|never|deprecated|before|old)\s*(?:[:(!,*_–—-]|$|v?\d|(?:example|usage|way|this|code|version)\b)`;
const WRONG = new RegExp(
  String.raw`^[\s*_>#:-]*(?:[❌✗✘🚫⛔👎]|(?:don['’]?t|do not)\b(?! forget)|${LABEL})`,
  'iu',
);
// These count anywhere in a sentence, but "if this does not work" introduces right code.
const DISOWNED =
  /(?<!\b(?:if|when|unless)\b[^,.]{0,60})\b(?:(?:will not|won['’]t|does(?: not|n['’]t)|would(?: not|n['’]t)) work|(?:do not|don['’]?t|never) do (?:this|that)|this is (?:wrong|incorrect|invalid|not (?:allowed|valid)))\b/i;
const FAILS =
  /^\W*(?:(?:this |it )?(?:will |would )?(?:throws?|fails?)\b(?! (?:if|when|on|unless)\b)|\w+Error\b)|\b(?:type|typescript|ts|compile\S*) error\b|\b(?:won['’]t|not) compile\b/i;
const GONE =
  /\b(?:removed|deprecated|legacy|migrat\w+|upgrad\w+|breaking|renamed|no longer|not supported)\b/i;
// "Migrations" and "Upgrade requests" are features.
const OTHER_VERSIONS =
  /^\W*(?:change ?log|release notes|breaking changes|(?:migration|upgrade) guide|(?:migrat|upgrad)(?:e|ing|ion) (?:from|to) (?:\S+ )?v?(?:ersion )?\d)/i;
const COMMENT = /(?:^|\s|\{)(?:\/\/|\/\*+)(.*?)(?:\*\/.*)?$/;

/** Whether a caption or a comment says that the code after it is wrong on purpose. */
export function marksAsWrong(text: string): boolean {
  return WRONG.test(text);
}

/** Whether a heading or a note says that what it is about may no longer be there. */
export function marksAsGone(text: string): boolean {
  return GONE.test(text);
}

/** Whether a heading opens a part of the page that shows the code of other versions. */
export function opensHistory(heading: string): boolean {
  return OTHER_VERSIONS.test(heading);
}

/** Whether a caption ends by saying that the code after it does not work, and offers nothing in its place. */
export function disowns(caption: string): boolean {
  const sentence = lastSentence(caption);
  return DISOWNED.test(sentence) && !/\b(?:instead|so)\b/i.test(sentence);
}

/** Whether a caption's last sentence says that the code after it ends in an error. */
export function announcesFailure(caption: string): boolean {
  const sentence = lastSentence(caption);
  return /\b(?:throws?|thrown|fails?|(?:an?|type|compile\S*) error|(?:won['’]t|not) compile)\b/i.test(
    sentence,
  );
}

/** The lines, from 0, that a comment marks as wrong: those of its block, or those after it up to a gap or another comment. */
export function linesMarkedWrong(code: string): Set<number> {
  const marked = new Set<number>();
  let isInWrongPart = false;
  const lines = code.split('\n');
  lines.forEach((text, index) => {
    const comment = COMMENT.exec(text.trimEnd());
    const isOwnLine = comment !== null && /^\s*\{?$/.test(text.slice(0, comment.index));
    const words = comment?.[1] ?? '';
    const isMark = marksAsWrong(words) || DISOWNED.test(words);
    if (isOwnLine) isInWrongPart = isMark || (isInWrongPart && !marked.has(index - 1));
    else if (text.trim() === '') isInWrongPart = false;
    else if (isMark) for (const each of linesOfBlock(lines, index)) marked.add(each);
    else if (isInWrongPart) marked.add(index);
  });
  return marked;
}

/** The lines, from 0, that a comment beside them, or alone just above or below, says will fail. */
export function linesSaidToFail(code: string): number[] {
  return code.split('\n').flatMap((text, index) => {
    const comment = COMMENT.exec(text.trimEnd());
    if (!comment || !FAILS.test(comment[1] ?? '')) return [];
    return text.slice(0, comment.index).trim() === '' ? [index - 1, index + 1] : [index];
  });
}

/** A line, and what is indented between it and the other end of a bracket that it opens or closes. */
function linesOfBlock(lines: readonly string[], start: number): number[] {
  const depthOf = (index: number): number => lines[index]?.search(/\S/) ?? -1;
  const step = /^\s*[)\]}]/.test(lines[start] ?? '') ? -1 : 1;
  const block = [start];
  for (let index = start + step; depthOf(index) > depthOf(start); index += step) block.push(index);
  return step < 0 ? [...block, start - block.length] : block;
}

function lastSentence(caption: string): string {
  return caption.split(/\.\s+/).at(-1) ?? '';
}
