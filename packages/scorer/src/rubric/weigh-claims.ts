import { posix } from 'node:path';
import type { Checker } from '@vibegate/checker';
import type { Place } from '../syntax/tree.ts';
import { withoutCssComments, withoutProse } from './prose.ts';
import type { RubricClaim, RubricDeduction, RubricScore, RubricSettings, WeighedScore } from './rubric.ts';
import { isRule, pointsOf } from './settings.ts';
import { linesOf, squeeze, type Files } from './source-text.ts';
import { survey, type Survey, type SurveyedElement } from './survey.ts';
import { total } from './tally.ts';
import { testClaim, type Upheld } from './test-claim.ts';

const COUNTED = 'it is already counted';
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
    const { rule, line } = claim;
    if (!isRule(rule)) return `there is no rule "${rule}"`;
    const points = pointsOf(rule, settings);
    if (points === 0) return `the rule ${rule} is off`;
    const file = Object.keys(files).find((path) => posix.normalize(path) === posix.normalize(claim.file));
    if (file === undefined) return `the answer has no file ${claim.file}`;
    const lines = linesOf(files[file] ?? '');
    const evidence = findQuote(lines, claim);
    if (evidence === undefined) return 'the cited line does not hold the quoted text';
    const code = codeOf(surveyed, file, files)[line - 1] ?? '';
    if (rule !== 'non-idiomatic' && !quotesCode(lines[line - 1] ?? '', code, evidence)) {
      return 'it cites a comment or visible text';
    }

    const onLine = deductions.filter((each) => each.file === file && each.line === line);
    // One mistake is paid for once, under whichever rule it is claimed.
    const repeats = (each: RubricDeduction): boolean =>
      (each.rule === rule || rule === 'non-idiomatic') &&
      (evidence.includes(each.evidence) || each.evidence.includes(evidence));
    if (rule !== 'css-duplicates-prop' && onLine.some(repeats)) return COUNTED;
    const elements = elementsAt(surveyed, { ...claim, file });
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
      points,
      file,
      line,
      evidence,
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

/** The part of the quote that is on the cited line, spaced as it is there. A quote may run on to the lines below. */
function findQuote(lines: readonly string[], { line, evidence }: RubricClaim): string | undefined {
  const quoted = linesOf(evidence.trim());
  const text = lines[line - 1];
  const [first = ''] = quoted.map(squeeze);
  if (text === undefined || first === '') return undefined;
  if (!squeeze(lines.slice(line - 1, line - 1 + quoted.length).join('\n')).includes(squeeze(evidence))) {
    return undefined;
  }
  return new RegExp(first.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll(' ', '\\s+')).exec(text)?.[0];
}

function codeOf({ code }: Survey, file: string, files: Files): string[] {
  const tree = code.trees.find(({ path }) => path === file);
  if (tree) return linesOf(withoutProse(tree));
  return file.endsWith('.css') ? linesOf(withoutCssComments(files[file] ?? '')) : [];
}

function quotesCode(text: string, code: string, evidence: string): boolean {
  for (let at = text.indexOf(evidence); at !== -1; at = text.indexOf(evidence, at + 1)) {
    if (/\w/.test(code.slice(at, at + evidence.length))) return true;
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
