import type { Checker } from '@vibegate/checker';
import type { RubricClaim, RubricScore, RubricSettings, WeighedScore } from './rubric.ts';
import { isRule, pointsOf } from './settings.ts';
import { linesOf, type Files } from './source-text.ts';
import { total } from './tally.ts';

export async function weighClaims(
  _checker: Checker,
  files: Files,
  score: RubricScore,
  claims: readonly RubricClaim[],
  settings: RubricSettings = {},
): Promise<WeighedScore> {
  const deductions = [...score.deductions];
  const dropped: WeighedScore['dropped'][number][] = [];
  for (const claim of claims) {
    const { rule, file, line, evidence } = claim;
    if (!isRule(rule) || pointsOf(rule, settings) === 0) {
      dropped.push({ claim, reason: 'the rule is unknown or off' });
    } else if (!linesOf(files[file] ?? '')[line - 1]?.includes(evidence)) {
      dropped.push({ claim, reason: 'the line does not hold the quoted text' });
    } else if (deductions.some((each) => each.rule === rule && each.file === file && each.line === line)) {
      dropped.push({ claim, reason: 'it is already counted' });
    } else {
      deductions.push({
        rule,
        points: pointsOf(rule, settings),
        file,
        line,
        evidence,
        signature: `rubric:${rule}`,
        message: claim.reason,
        component: claim.component ?? null,
        prop: claim.prop ?? null,
        source: 'evaluator',
      });
    }
  }
  return { ...score, score: total(deductions, score.zeroed), deductions, dropped };
}
