import type { Tuning } from '@vibegate/results';
import type { Element } from 'hast';
import { h, type Child } from 'hastscript';
import { notice, notMeasured, section, stats } from '../html/parts.ts';
import { count, prose } from '../html/wording.ts';
import { spendingFigure } from '../html/spending-figure.ts';
import { formatScore, isHeldOut, meanOver, roundOf, type Task } from './rounds.ts';

const ADVICE: Partial<Record<Task['ending'], string>> = {
  stalled: 'Edits stopped helping. Read what its builders still get wrong, and edit the guide yourself.',
  'iteration-limit': 'It ran out of iterations. Run it again with a higher `--max-iterations`.',
  regressed: 'It passed with an earlier guide and not with the final one. Check the edits that were kept.',
  'not-the-guide': 'No guide can cure what is left. Fix the docs or the library.',
};

export function outcomeSection(tuning: Tuning): Element {
  const { passed, ending, reason, warnings, tasks, iterations } = tuning;
  const edits = iterations.flatMap(({ edit }) => edit ?? []);
  const tone = passed ? 'good' : ending === 'finished' ? 'bad' : 'warning';
  const tuned = tasks.filter((task) => !isHeldOut(task));
  const steps = nextSteps(tuning).map((step) => h('li', {}, step));
  return section(
    'outcome',
    'Outcome',
    h('div', { class: ['card', 'verdict', tone] }, [
      h('h3', passed ? 'Passed' : ending === 'finished' ? 'Not passed' : 'Not passed: it stopped early'),
      h('p', prose(reason)),
      steps.length === 0 ? null : h('div', [h('h4', 'What to do'), h('ul.steps', steps)]),
    ]),
    stats([
      { label: 'Mean, tuned tasks', ...change(tuning, tuned) },
      { label: 'Mean, held out', ...change(tuning, tasks.filter(isHeldOut)) },
      {
        label: 'Edits kept',
        value: `${edits.filter(({ outcome }) => outcome === 'kept').length} of ${edits.length}`,
        note: `in ${count(iterations.length, 'iteration')}`,
      },
      spendingFigure(tuning.spent, tuning.replayed),
    ]),
    warnings.map((warning) => notice('warning', prose(warning))),
  );
}

function change({ start, end }: Tuning, tasks: readonly Task[]): { value: Child; note: Child } {
  if (tasks.length === 0) return { value: notMeasured('none'), note: 'No task was held out' };
  const [first, last, control] = [start.guided, end.guided, end.control].map((rounds) => {
    const mean = meanOver(rounds, tasks);
    return mean === null ? null : formatScore(mean);
  });
  return {
    value: last ?? notMeasured(),
    note: [
      h('span', `First guide ${first ?? 'not measured'},`),
      ' ',
      h('span', `no guide ${control ?? 'not measured'}`),
    ],
  };
}

function nextSteps(tuning: Tuning): Child[] {
  const { passed, ending, tasks, diff, gaps, docsIssues, end } = tuning;
  const drafts = docsIssues.filter(({ url }) => url === null).length;
  const short = tasks.filter(isHeldOut).filter((task) => roundOf(end.guided, task)?.passed === false);
  const worse = tasks.filter(
    (task) => (roundOf(end.guided, task)?.mean ?? Infinity) < (roundOf(end.control, task)?.mean ?? -Infinity),
  );
  const names = (some: readonly Task[]): string => some.map(({ id }) => `\`${id}\``).join(', ');
  const to = (href: string, label: string): Element => h('a', { href }, label);
  return [
    ending === 'capped' &&
      prose('Run the same command with a higher `--max-trials` or `--max-cost`. It resumes.'),
    ending === 'outage' && 'Run the same command once the agent works again. It resumes.',
    diff !== '' && [
      'Read ',
      to('#guide', passed ? 'the change to the guide' : 'the edits that were kept'),
      ...prose('. If it is not in your guide yet, the same command with `--apply` writes it.'),
    ],
    diff === '' && passed && 'Keep the guide as it is.',
    ...tasks.map(({ id, ending: own }) => own in ADVICE && prose(`\`${id}\`: ${ADVICE[own]}`)),
    short.length > 0 &&
      prose(
        `Check that the guide helps beyond the tuned tasks: a builder failed the held-out ${names(short)}.`,
      ),
    worse.length > 0 && prose(`Look for bad advice: builders did better with no guide on ${names(worse)}.`),
    gaps.length > 0 && ['Decide on ', to('#library', `${count(gaps.length, 'gap')} in the library`), '.'],
    drafts > 0 && [
      'Read ',
      to('#library', `${count(drafts, 'drafted issue')} for the docs`),
      ...prose(', which `--write` files.'),
    ],
  ].filter((step) => step !== false);
}
