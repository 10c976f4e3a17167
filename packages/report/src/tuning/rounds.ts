import type { BuilderScore, Round, Tuning } from '@vibegate/results';
import type { Element } from 'hast';
import { h } from 'hastscript';
import { badge, type Tone } from '../html/parts.ts';

export type Task = Tuning['tasks'][number];

const ENDINGS: Readonly<Record<Task['ending'], readonly [label: string, tone: Tone]>> = {
  passed: ['passed', 'good'],
  regressed: ['regressed', 'bad'],
  stalled: ['stalled', 'bad'],
  'iteration-limit': ['out of iterations', 'bad'],
  'not-the-guide': ['not the guide’s fault', 'warning'],
  unfinished: ['unfinished', 'unknown'],
  'held-out': ['held out', 'neutral'],
};

export function endingBadge({ ending }: Task): Element {
  return badge(...ENDINGS[ending]);
}

export function isHeldOut({ ending }: Task): boolean {
  return ending === 'held-out';
}

export function roundOf(rounds: readonly Round[], { id }: Task): Round | undefined {
  return rounds.find(({ task }) => task === id);
}

/** Null unless every one of the tasks was scored, since a mean over fewer is not the same figure. */
export function meanOver(rounds: readonly Round[], tasks: readonly Task[]): number | null {
  const scored = tasks.flatMap((task) => roundOf(rounds, task) ?? []);
  if (scored.length === 0 || scored.length < tasks.length) return null;
  // A round's own mean is rounded already.
  return meanOf(scored.map(({ builders }) => meanOf(builders.map(({ score }) => score))));
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function formatScore(score: number): string {
  return String(Number(score.toFixed(1)));
}

export function builderScores(builders: readonly BuilderScore[]): Element {
  return h(
    'span.builders',
    builders.flatMap(({ score, passed }) => [
      h('span', { class: ['builder', passed ? 'good' : 'bad'] }, [
        h('span', { role: 'img', ariaLabel: passed ? 'passed with' : 'failed with' }, passed ? '✓' : '✗'),
        ` ${formatScore(score)}`,
      ]),
      ' ',
    ]),
  );
}
