import { wilsonInterval } from '@vibegate/validation-gate';
import { mean, median } from '../statistics.ts';
import type { BenchContext, BenchRun, BenchStep, StoredBench } from './bench.ts';

/** One strategy's figures on one group of tasks. Null is unknown. */
export interface BenchRow {
  readonly strategy: string;
  /** `all`, a signal, or a grade such as `L2` or `O1`. */
  readonly group: string;
  readonly tasks: number;
  /** The median size of what the strategy shows at the first step. */
  readonly shownTokens: number | null;
  /** On how many of the tasks that includes every line of the reference fix. */
  readonly coversFix: number;
  readonly passed: number;
  readonly failed: number;
  /** Those of the failed that are clean, but whose behaviour nothing could check. Leaving them out would raise the rate. */
  readonly unverified: number;
  /** These two kinds of run are in none of the figures below. */
  readonly errored: number;
  readonly limited: number;
  readonly passRate: number | null;
  /** Wilson's, at 95%. */
  readonly interval: readonly [low: number, high: number] | null;
  /** This and the rest are means for a run. One step that did not report a figure makes it unknown. */
  readonly steps: number | null;
  readonly inputTokens: number | null;
  readonly outputTokens: number | null;
  readonly cost: number | null;
  readonly agentMs: number | null;
  readonly compilerMs: number | null;
  readonly testMs: number | null;
}

/** A row for each strategy on all tasks, then on each signal and grade. */
export function summarizeBench({ contexts, runs }: Pick<StoredBench, 'contexts' | 'runs'>): BenchRow[] {
  const cells = [...contexts, ...runs];
  const strategies = [...new Set(cells.map(({ strategy }) => strategy))];
  const groups = (['signal', 'locality', 'obviousness'] as const).flatMap((key) =>
    [...new Set(cells.map((cell) => cell[key]))].toSorted().map((group) => ({ key, group })),
  );
  return [{ key: undefined, group: 'all' }, ...groups].flatMap(({ key, group }) =>
    strategies.map((strategy) => {
      const belongs = (cell: BenchContext | BenchRun): boolean =>
        cell.strategy === strategy && (key === undefined || cell[key] === group);
      return {
        strategy,
        group,
        ...describeContexts(contexts.filter(belongs)),
        ...describeRuns(runs.filter(belongs)),
      };
    }),
  );
}

type ContextFigures = Pick<BenchRow, 'tasks' | 'shownTokens' | 'coversFix'>;

function describeContexts(contexts: readonly BenchContext[]): ContextFigures {
  return {
    tasks: contexts.length,
    shownTokens: median(contexts.map(({ tokens }) => tokens)),
    coversFix: contexts.filter(({ coversFix }) => coversFix).length,
  };
}

function describeRuns(
  runs: readonly BenchRun[],
): Omit<BenchRow, 'strategy' | 'group' | keyof ContextFigures> {
  const measured = runs.filter(({ outcome }) => outcome === 'completed');
  const passed = measured.filter((run) => run.passed).length;
  const perRun = (read: (run: BenchRun) => readonly (number | null | undefined)[]): number | null => {
    const parts = measured.flatMap(read);
    const known = parts.filter((part) => typeof part === 'number');
    if (known.length === 0 || known.length < parts.length) return null;
    return (mean(known) * known.length) / measured.length;
  };
  const overSteps = (read: (step: BenchStep) => number | null | undefined): number | null =>
    perRun(({ steps }) => steps.map(read));
  return {
    passed,
    failed: measured.length - passed,
    unverified: measured.filter(({ verification }) => verification.behaviour === 'unverified').length,
    errored: runs.filter(({ outcome }) => outcome === 'errored').length,
    limited: runs.filter(({ outcome }) => outcome === 'limited').length,
    passRate: measured.length === 0 ? null : passed / measured.length,
    interval: measured.length === 0 ? null : wilsonInterval(passed, measured.length),
    steps: overSteps(() => 1),
    inputTokens: overSteps(({ usage }) => usage?.inputTokens),
    outputTokens: overSteps(({ usage }) => usage?.outputTokens),
    cost: overSteps(({ usage }) => usage?.cost),
    agentMs: overSteps(({ agentMs }) => agentMs),
    compilerMs: perRun(({ compilerMs }) => [compilerMs]),
    testMs: perRun(({ testMs }) => [testMs]),
  };
}
