import { parseSignature, type LibraryExport } from '@vibegate/signature';
import type { Diagnosis } from './diagnose.ts';
import { namesIn, newPassages, type Passage } from './passages.ts';
import type { VisibleChange } from './visible-changes.ts';

interface Mistake extends Pick<Diagnosis, 'signature' | 'class' | 'target'> {
  readonly example?: { readonly about: LibraryExport | null };
}

/** Advice to leave some exports for others. */
interface Redirection {
  readonly from: readonly string[];
  readonly to: readonly string[];
}

const NAME = String.raw`[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*)*`;
const ITEM = String.raw`(?:(?:an?|the) )?${NAME}(?![\w$]|\.\w|['’]s)(?: (?:component|hook|function))?`;
const LIST = `${ITEM}(?:(?:(?:, ${ITEM})*,? or| and) ${ITEM})?`;
const [FROM, TO] = [`(?<from>${LIST})`, `(?<to>${LIST})`];
const VERB = String.raw`\b(?:use|prefer|choose|pick|import|call|render|try|reach for|(?:switch|migrate) to)`;
const ASIDE = String.raw`(?:(?!${VERB}\b)[^.,;])*?`;
const RETIRED = '(?:is|are|was|were|has been|have been) (?:now )?';
const GONE = '(?:deprecated|removed|obsolete)';
const DO_NOT = String.raw`\b(?:(?:do not|don['’]t|never) (?:use|import|call)|avoid(?: using)?|stop using)`;
const THEN = String.raw`${ASIDE}[.,;:—] ?(?:(?:so|please|instead,?) )?${VERB}`;
const NEGATION = /\b(not|no|never|avoid|cannot)\b|n['’]t\b/i;

// Each form fixes which side is left and which is recommended. A sentence in no such form names no replacement.
const FORMS = [
  `${VERB} ${TO}${ASIDE},? (?:instead of|rather than|in place of) (?:using )?${FROM}`,
  `${VERB} ${TO}, not ${FROM}`,
  String.raw`\bprefer ${TO} (?:over|to) ${FROM}`,
  String.raw`\b(?:instead of|rather than|in place of) (?:using )?${FROM}${ASIDE},? ${VERB} ${TO}`,
  String.raw`\breplace ${FROM} (?:with|by) ${TO}`,
  String.raw`\b${TO} (?:replaces|supersedes) (?!an? )${FROM}`,
  String.raw`\b${FROM} ${RETIRED}(?:${GONE} and )?(?:(?:replaced|superseded) (?:by|with)|renamed(?: to)?|${GONE} in favou?r of) ${TO}`,
  String.raw`\b${FROM} ${RETIRED}${GONE}${THEN} ${TO}`,
  `${DO_NOT} ${FROM}${THEN} ${TO}${ASIDE} instead(?! of)`,
  `${DO_NOT} ${FROM}${ASIDE}[.;:] instead,? ${VERB} ${TO}`,
  `${DO_NOT} ${FROM}[.,;:] ${VERB} ${TO}[.!]?$`,
].map((form) => new RegExp(form, 'gi'));

/** The words of a fix that may name a replacement. Only one that a trial uses as an export comes to anything. */
export function findReplacements(failure: Mistake, changes: readonly VisibleChange[]): string[] {
  const parts = parseSignature(failure.signature);
  const passages = changes.filter(({ target }) => target === failure.target).flatMap(newPassages);
  const added = passages.filter(({ isNew }) => isNew);
  const redirections = added.flatMap(redirectionsIn);
  if ('specifier' in parts) {
    // What could not be imported has no docs to lose. A new guide leads to the whole library, and corrected docs to
    // whatever they now say in its place.
    if (failure.class === 'setup') return ['*'];
    const left = new Set(redirections.flatMap(({ from }) => from));
    return [...new Set(added.flatMap(({ text }) => namesIn(text)))].filter((name) => !left.has(name));
  }

  const subject =
    parts.kind === 'other'
      ? failure.example?.about?.name
      : 'component' in parts
        ? parts.component
        : parts.name;
  // Were `Card` its own replacement, any part of it would do for `Card.Root`.
  const isSubject = (name: string): boolean => `${subject}.`.startsWith(`${name}.`);
  if (subject === undefined) return [];
  const names = redirections.flatMap(({ from, to }) => (from.some(isSubject) ? to : []));
  return [...new Set(names)].filter((name) => !isSubject(name));
}

/** Reads a passage with the one before it, but only for advice that ends in this one. */
function redirectionsIn({ previous, text }: Passage): Redirection[] {
  const lead = /[.!;:]$/.test(plain(previous)) ? `${plain(previous)} ` : '';
  const prose = `${lead}${plain(text)}`;
  return FORMS.flatMap((form) => [...prose.matchAll(form)]).flatMap(({ 0: advice, index, groups }) => {
    const clause =
      prose
        .slice(0, index)
        .split(/[.,;:!?]/)
        .at(-1) ?? '';
    if (index + advice.length <= lead.length || NEGATION.test(clause)) return [];
    return { from: listedIn(groups?.['from']), to: listedIn(groups?.['to']) };
  });
}

function listedIn(list = ''): string[] {
  const words = list.match(new RegExp(NAME, 'g')) ?? [];
  return words.filter((word) => !/^(an?|the|or|and|component|hook|function)$/i.test(word));
}

/** Without the marks of Markdown, JSX and calls, so that `<Toast />` reads as a word. */
function plain(text: string): string {
  return text
    .replaceAll(/\]\([^)]*\)|\(\)|\s*\/>|[`*<>[\]\\"]/g, '')
    .replaceAll(/\s+/g, ' ')
    .trim();
}
