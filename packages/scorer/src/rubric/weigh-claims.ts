import { posix } from 'node:path';
import type { Checker } from '@vibegate/checker';
import type { Place } from '../syntax/tree.ts';
import { findQuote, type QuotePart } from './find-quote.ts';
import { withoutCssComments, withoutProse } from './prose.ts';
import type {
  RubricClaim,
  RubricDeduction,
  RubricRule,
  RubricScore,
  RubricSettings,
  WeighedScore,
} from './rubric.ts';
import { isRule, pointsOf } from './settings.ts';
import { linesOf, type Files } from './source-text.ts';
import { survey, type Survey, type SurveyedElement } from './survey.ts';
import { total } from './tally.ts';
import { COUNTED, testClaim, type Upheld } from './test-claim.ts';

/** What these are about may stand on any line of a quote. The others are about where it starts. */
const ON_ANY_LINE = /^(?:hardcoded-|inline-style|class-name)/;
const TAG_RULES = new Set(['raw-layout', 'raw-control']);

/** Adds to a score those of an evaluator's claims that stand. The rest are listed, each with the reason. */
export async function weighClaims(
  checker: Checker,
  files: Files,
  score: RubricScore,
  claims: readonly RubricClaim[],
  settings: RubricSettings = {},
): Promise<WeighedScore> {
  if (claims.length === 0) return { ...score, dropped: [] };
  const [surveyed, values] = await Promise.all([survey(checker, files), checker.listValues()]);
  const exported = new Map(values.map((each) => [each.name, each]));
  const deductions = [...score.deductions];

  const weigh = async (claim: RubricClaim): Promise<RubricDeduction | string> => {
    const { rule } = claim;
    if (!isRule(rule)) return `there is no rule "${rule}"`;
    const points = pointsOf(rule, settings);
    if (points === 0) return `the rule ${rule} is off`;
    const file = findFile(files, claim.file);
    if (file === undefined) return `the answer has no file ${claim.file}`;
    // An element is cited by its first line, wherever in its tag the fault is.
    const tags = surveyed.elements.filter((each) => each.file === file && each.line === claim.line);
    const last = Math.max(claim.line, ...tags.map(({ endLine }) => endLine));
    const parts = findQuote(linesOf(files[file] ?? ''), claim.line, last, claim.evidence);
    const reasons: string[] = [];
    for (const part of ON_ANY_LINE.test(rule) ? parts : parts.slice(0, 1)) {
      const whole = parts.map(({ text }) => text).join(' ');
      const result = await weighPart(rule, { ...claim, file, line: part.line, evidence: whole }, part);
      if (typeof result !== 'string') return { ...result, points };
      if (result === COUNTED) return result;
      reasons.push(result);
    }
    return reasons[0] ?? 'the cited line does not hold the quoted text';
  };

  const weighPart = async (
    rule: RubricRule,
    claim: RubricClaim,
    { text: evidence }: QuotePart,
  ): Promise<Omit<RubricDeduction, 'points'> | string> => {
    const { file, line } = claim;
    // Text can go against the grain, as an emoji in place of an icon does.
    const code = codeOf(surveyed, file, files, rule === 'non-idiomatic')[line - 1] ?? '';
    if (!quotesCode(linesOf(files[file] ?? '')[line - 1] ?? '', code, evidence)) {
      return 'it cites a comment or visible text';
    }

    const onLine = deductions.filter((each) => each.file === file && each.line === line);
    // One mistake is paid for once, under whichever rule it is claimed.
    const repeats = (each: RubricDeduction): boolean =>
      (each.rule === rule || rule === 'non-idiomatic') &&
      (evidence.includes(each.evidence) || each.evidence.includes(evidence));
    if (rule !== 'css-duplicates-prop' && onLine.some(repeats)) return COUNTED;
    const elements = elementsAt(surveyed, claim);
    const outcome = await testClaim(rule, {
      checker,
      settings,
      exported,
      masked: score.masked,
      claim,
      code,
      elements,
    });
    if (typeof outcome === 'string') return outcome;
    if (deductions.some((each) => isSame(each, rule, { file, line }, outcome))) return COUNTED;
    const { signature, component, prop } = outcome;
    return {
      rule,
      file,
      line,
      evidence: outcome.evidence ?? evidence,
      signature,
      message: claim.reason,
      component,
      prop,
      source: 'evaluator',
    };
  };

  const dropped: { claim: RubricClaim; reason: string }[] = [];
  for (const claim of claims) {
    const result = await weigh(claim);
    if (typeof result === 'string') dropped.push({ claim, reason: result });
    else deductions.push(result);
  }
  return { ...score, score: total(deductions, score.zeroed), deductions, dropped };
}

/** A model may put its own folder before the path. */
function findFile(files: Files, cited: string): string | undefined {
  const wanted = `/${posix.normalize(cited)}`;
  return Object.keys(files)
    .filter((path) => wanted.endsWith(`/${posix.normalize(path)}`))
    .toSorted((left, right) => right.length - left.length)[0];
}

function codeOf({ code }: Survey, file: string, files: Files, keepsText: boolean): string[] {
  const tree = code.trees.find(({ path }) => path === file);
  if (tree) return linesOf(withoutProse(tree, keepsText));
  return file.endsWith('.css') ? linesOf(withoutCssComments(files[file] ?? '')) : [];
}

function quotesCode(text: string, code: string, evidence: string): boolean {
  for (let at = text.indexOf(evidence); at !== -1; at = text.indexOf(evidence, at + 1)) {
    if (/[\w\P{ASCII}]/u.test(code.slice(at, at + evidence.length))) return true;
  }
  return false;
}

function elementsAt({ elements }: Survey, claim: RubricClaim): SurveyedElement[] {
  const likelihood = ({ name, origin, evidence, props }: SurveyedElement): number =>
    4 * Number(claim.evidence.includes(evidence)) +
    2 * Number(claim.component !== undefined && [name, origin?.name].includes(claim.component)) +
    Number(
      props.some((prop) => claim.evidence.includes(prop.evidence) || prop.evidence.includes(claim.evidence)),
    );
  return elements
    .filter((each) => covers(each, claim))
    .toSorted((left, right) => likelihood(right) - likelihood(left));
}

function covers({ file, line, endLine, css }: SurveyedElement, place: Place): boolean {
  return (
    (file === place.file && line <= place.line && place.line <= endLine) ||
    css.some(({ declaration }) => declaration.file === place.file && declaration.line === place.line)
  );
}

function isSame(known: RubricDeduction, rule: string, place: Place, { signature, element }: Upheld): boolean {
  if (element && TAG_RULES.has(rule) && TAG_RULES.has(known.rule)) {
    return covers(element, known) && known.signature.endsWith(`:${element.tag}`);
  }
  if (known.signature !== signature) return false;
  if (element) return covers(element, known);
  // A line may hold several hard-coded values, which their quotes have told apart.
  return known.file === place.file && known.line === place.line && !rule.startsWith('hardcoded');
}
