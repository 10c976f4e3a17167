import { isRenderSignature } from '@vibegate/signature';
import { compareTargets, type Comparison } from './compare-targets.ts';
import type { Spending, StoredNight, StoredTrial } from './night.ts';
import { describeRenderingGaps } from './rendering-gaps.ts';
import { spendingOf } from './spending.ts';
import { mean } from './statistics.ts';
import { describeUnscored } from './unscored-dimensions.ts';

export const DIMENSIONS = [
  'correctness',
  'accessibility',
  'codeQuality',
  'efficiency',
  'maintainability',
] as const;

export type Dimension = (typeof DIMENSIONS)[number];

export interface TargetSummary {
  readonly name: string;
  readonly trials: number;
  /** The trials that count towards the scores. One that errored or hit a limit does not. */
  readonly scored: number;
  /** `scored` as a share of `trials`. */
  readonly coverage: number;
  /** The compiler's. */
  readonly errors: number;
  /** What the browser found. Null where none of the target's pages was rendered. */
  readonly renderFindings: number | null;
  /** Null where nothing was measured, or too little. */
  readonly overall: number | null;
  readonly dimensions: Readonly<Record<Dimension, number | null>>;
}

export interface NightSummary {
  readonly date: string;
  readonly agent: string;
  readonly replayed: boolean;
  /** The trials in which an agent finished and wrote code. With none, the night has no score. */
  readonly usableTrials: number;
  /** The share of all trials that were scored. */
  readonly coverage: number;
  readonly minCoverage: number;
  /** False with no usable trial, or when the night or a subject is below `minCoverage`. */
  readonly hasScore: boolean;
  readonly targets: readonly TargetSummary[];
  readonly comparisons: readonly Comparison[];
  /** Each model and program version that a scored trial reported. With several, the scores are of a mixture. */
  readonly models: readonly string[];
  readonly spent: Spending;
  /** The scored trials in which the system did not enforce the agent's isolation. */
  readonly unconfinedTrials: number;
  /** Null when rendering was not measured. */
  readonly browser: string | null;
  /** What no browser saw, and which scores do not apply, in sentences. */
  readonly notMeasured: readonly string[];
}

export function summarizeNight(night: StoredNight): NightSummary {
  const { date, agent, replayed, trials, minCoverage = 0 } = night;
  const usableTrials = trials.filter((trial) => isScored(trial) && !trial.isEmpty).length;
  const coverageOf = (some: readonly StoredTrial[]): number =>
    usableTrials === 0 || some.length === 0 ? 0 : some.filter(isScored).length / some.length;
  const groups = night.targets.map((target) => ({
    ...target,
    own: trials.filter((trial) => trial.target === target.name),
  }));
  const required = [trials, ...groups.filter(({ subject }) => subject).map(({ own }) => own)];
  const isCovered = (some: readonly StoredTrial[]): boolean =>
    coverageOf(some) > 0 && coverageOf(some) >= minCoverage;
  // A night stored with no minimum keeps the scores that it has always had.
  const hasScore = night.minCoverage === undefined ? usableTrials > 0 : required.every(isCovered);

  const targets = groups.map(({ name, own }): TargetSummary => {
    const scored = usableTrials === 0 ? [] : own.filter(isScored);
    const findings = scored.flatMap((trial) => trial.findings);
    const inBrowser = findings.filter(({ signature }) => isRenderSignature(signature)).length;
    const measured = scored.filter(({ isUnrendered }) => !isUnrendered).length;
    return {
      name,
      trials: own.length,
      scored: scored.length,
      coverage: coverageOf(own),
      errors: findings.length - inBrowser,
      renderFindings: scored.some(({ rendering }) => rendering) ? inBrowser : null,
      ...averageScores(
        hasScore && isCovered(own) ? scored : [],
        measured > 0 && measured / own.length >= minCoverage,
      ),
    };
  });
  return {
    date,
    agent,
    replayed,
    usableTrials,
    coverage: coverageOf(trials),
    minCoverage,
    hasScore,
    targets,
    comparisons: compareTargets(night, (name) =>
      targets.some((each) => each.name === name && each.overall !== null),
    ),
    models: [
      ...new Set(
        trials
          .filter(isScored)
          .map(({ model, agentVersion }) =>
            [model, agentVersion && `(program ${agentVersion})`].filter(Boolean).join(' '),
          ),
      ),
    ]
      .filter(Boolean)
      .toSorted(),
    spent: spendingOf(night),
    unconfinedTrials: replayed ? 0 : trials.filter((trial) => isScored(trial) && !trial.sandboxed).length,
    browser: night.browser ?? null,
    notMeasured: [...describeRenderingGaps(night), ...describeUnscored(night)],
  };
}

function isScored({ outcome }: StoredTrial): boolean {
  return outcome === 'completed';
}

/** With too few pages rendered, there is no overall score: that of the other dimensions would not compare. */
function averageScores(
  scored: readonly StoredTrial[],
  areEnoughRendered: boolean,
): Pick<TargetSummary, 'overall' | 'dimensions'> {
  const averages = DIMENSIONS.map((name) => {
    const isKnown = areEnoughRendered || !scored.some((trial) => lacks(trial, name));
    return [name, isKnown ? averageOf(name, scored) : null] as const;
  });
  return {
    overall: areEnoughRendered ? roundedMean(averages.map(([, average]) => average)) : null,
    dimensions: Object.fromEntries(averages) as TargetSummary['dimensions'],
  };
}

/** A page that was not rendered counts as the average of the rest, unless its source alone has lost more. */
function averageOf(name: Dimension, scored: readonly StoredTrial[]): number | null {
  const known = scored.flatMap(({ scores }) => scores?.[name] ?? []);
  if (known.length === 0) return null;
  const standIns = scored
    .filter((trial) => lacks(trial, name))
    .map(({ deductions = [] }) => {
      const lost = deductions.reduce((sum, each) => sum + (each.dimension === name ? each.points : 0), 0);
      return Math.min(mean(known), Math.max(0, 100 - lost));
    });
  return roundedMean([...known, ...standIns]);
}

function lacks({ isUnrendered = false, scores }: StoredTrial, name: Dimension): boolean {
  return isUnrendered && scores?.[name] === undefined;
}

function roundedMean(values: readonly (number | null | undefined)[]): number | null {
  const measured = values.filter((value) => typeof value === 'number');
  return measured.length === 0 ? null : Math.round(mean(measured));
}
