import type { Checker, CheckResult, ParsedAttempt } from '@vibegate/checker';
import { POINTS_PER_ERROR, type Deduction, type Dimension, type Flaw } from './deduction.ts';
import { findMouseOnlyClicks } from './rules/clicks.ts';
import { judgeEfficiency } from './rules/efficiency.ts';
import { findTangledFunctions } from './rules/functions.ts';
import { findSkippedHeadings } from './rules/headings.ts';
import { findPoorKeys } from './rules/keys.ts';
import { findUnnamed } from './rules/labels.ts';
import { findLeftovers } from './rules/leftovers.ts';
import { judgeMaintainability } from './rules/maintainability.ts';
import { judgeRendering, type RenderedPage } from './rules/rendering.ts';
import { judgeSubstance } from './rules/stub.ts';
import { readStyling } from './styling/styling.ts';
import { readCode } from './syntax/code.ts';

export interface ScoredAttempt {
  readonly checked: CheckResult;
  /** Each is 100 less its deductions, rounded, and no less than 0. */
  readonly scores: Readonly<Record<Dimension, number>>;
  readonly deductions: readonly Deduction[];
}

type Files = Readonly<Record<string, string>>;

const DIMENSIONS = ['correctness', 'accessibility', 'codeQuality', 'efficiency', 'maintainability'] as const;
const EMPTY: Flaw = { rule: 'empty', points: 100, file: null, line: null, detail: 'the answer has no code' };

/** Checks and scores one attempt in one pass, by the same rules for every target. Calls made together share a program. */
export async function scoreAttempt(checker: Pick<Checker, 'inspect'>, files: Files): Promise<ScoredAttempt> {
  const { checked, value: fromSyntax } = await checker.inspect(files, (attempt) =>
    judgeSyntax(attempt, files),
  );
  const errors = checked.findings.map(({ file, line, signature }) =>
    deduct('correctness', { rule: 'finding', points: POINTS_PER_ERROR, file, line, detail: signature }),
  );
  const deductions = checked.isEmpty
    ? DIMENSIONS.map((each) => deduct(each, EMPTY))
    : [...errors, ...fromSyntax];
  return { checked, scores: scoresOf(deductions), deductions };
}

/** Adds what a browser found to an attempt: its findings, and the points that they cost. */
export function scoreRendering(
  { checked, deductions: own }: ScoredAttempt,
  page: RenderedPage,
): ScoredAttempt {
  const deductions = [...own, ...judgeRendering(page, own)];
  return {
    checked: { ...checked, findings: [...checked.findings, ...page.findings] },
    scores: scoresOf(deductions),
    deductions,
  };
}

async function judgeSyntax({ sources }: ParsedAttempt, files: Files): Promise<Deduction[]> {
  const code = readCode(sources);
  const styling = await readStyling(code, files);
  const judged: [Dimension, Flaw[]][] = [
    ['accessibility', [...findMouseOnlyClicks(code), ...findUnnamed(code), ...findSkippedHeadings(code)]],
    [
      'codeQuality',
      [
        ...code.trees.flatMap(findTangledFunctions),
        ...findPoorKeys(code),
        ...code.trees.flatMap(findLeftovers),
      ],
    ],
    ['efficiency', judgeEfficiency(code, styling)],
    ['maintainability', judgeMaintainability(code, styling)],
  ];
  return judged.flatMap(([dimension, flaws]) =>
    [...judgeSubstance(code, dimension), ...flaws].map((flaw) => deduct(dimension, flaw)),
  );
}

function deduct(dimension: Dimension, flaw: Flaw): Deduction {
  return { dimension, ...flaw, points: Math.round(flaw.points * 100) / 100 };
}

function scoresOf(deductions: readonly Deduction[]): ScoredAttempt['scores'] {
  const scores = Object.fromEntries(DIMENSIONS.map((each) => [each, scoreOf(each, deductions)]));
  return scores as ScoredAttempt['scores'];
}

function scoreOf(dimension: Dimension, deductions: readonly Deduction[]): number {
  const lost = deductions.reduce((sum, each) => sum + (each.dimension === dimension ? each.points : 0), 0);
  return Math.max(0, Math.round(100 - lost));
}
