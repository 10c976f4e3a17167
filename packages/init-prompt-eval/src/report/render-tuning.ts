import { codeBlock, inlineCode } from '@vibegate/github-io';
import type { BuilderScore, Iteration, Round, Spending, Tuning } from '@vibegate/results';
import { markdownTable } from 'markdown-table';
import { CAUSES } from '../diagnosis/causes.ts';

/** A tuning as Markdown that also reads well in a terminal. */
export function renderTuning(tuning: Tuning): string {
  const { library, agent, policy, evaluated, iterations, gaps, docsIssues, diff, warnings } = tuning;
  const rounds = [tuning.start, tuning.end].flatMap(({ guided, control }) => [...guided, ...control]);
  const isStarred = [...rounds, ...iterations].some(({ builders }) => builders.some(isUnsound));
  return [
    `# Tuning the guide of ${library}`,
    `${tuning.passed ? 'Passed' : 'Not passed'}. ${tuning.reason}`,
    `Agent: ${agent}. Gate: ${policy}.${evaluated ? '' : ' No evaluator: the rules alone gave the scores.'} ${describeCost(tuning.spent, tuning.replayed)}`,
    '## Before and after',
    compareEnds(tuning),
    ...section('## Iterations', iterations.length > 0 ? [listIterations(iterations)] : []),
    ...(isStarred
      ? [
          'A score marked ! cannot pass: the code has a compiler error that no rule covers, or hides its errors.',
        ]
      : []),
    list(
      tuning.tasks
        .filter(({ ending }) => ending !== 'held-out')
        .map(({ id, ending, reason }) => `${id}: ${ending}. ${reason}`),
    ),
    ...listed('## What is left', listFaults(tuning)),
    ...section('## Changes', iterations.flatMap(describeEdit)),
    ...listed(
      '## Gaps in the library',
      gaps.map(
        ({ signature, task, builders, evidence }) =>
          `${inlineCode(signature)}: all ${builders} builders of ${task} assumed it, as in ${inlineCode(evidence)}.`,
      ),
    ),
    ...listed(
      '## Issues for the docs',
      docsIssues.map(({ title, url }) => `${title} (${url ?? 'a draft, not filed'})`),
    ),
    ...listed('## Warnings', warnings),
    '## The diff',
    diff === '' ? 'No edit was kept.' : codeBlock(diff, 'diff'),
  ].join('\n\n');
}

function compareEnds({ tasks, start, end }: Tuning): string {
  const cell = (rounds: readonly Round[], id: string): string => {
    const round = rounds.find(({ task }) => task === id);
    return round ? `${round.mean.toFixed(1)} (${round.builders.map(scoreOf).join(', ')})` : 'not scored';
  };
  return markdownTable([
    ['Task', 'Start', 'End', 'No guide, start', 'No guide, end'],
    ...tasks.map(({ id, ending }) => [
      ending === 'held-out' ? `${id} (held out)` : id,
      ...[start.guided, end.guided, start.control, end.control].map((rounds) => cell(rounds, id)),
    ]),
  ]);
}

function listIterations(iterations: readonly Iteration[]): string {
  const builders = iterations[0]?.builders.map((_, index) => `Builder ${index + 1}`) ?? [];
  return markdownTable([
    ['Task', 'Iteration', ...builders, 'Mean', 'Edit'],
    ...iterations.map(({ task, iteration, mean, edit, ...round }) => [
      task,
      `${iteration}`,
      ...round.builders.map(scoreOf),
      mean.toFixed(1),
      edit?.outcome ?? '',
    ]),
  ]);
}

/** From the last iteration of each task that it did not pass. */
function listFaults({ tasks, iterations }: Tuning): string[] {
  return tasks.flatMap(({ id, ending }) => {
    const last = iterations.findLast(({ task }) => task === id);
    if (!last || last.passed || ending === 'passed') return [];
    return last.diagnoses.flatMap(({ signature, cause, builder, file, line }, index, all) => {
      if (all.findIndex((each) => each.signature === signature) < index) return [];
      const count = all.filter((each) => each.signature === signature).length;
      const place = `${last.builders[builder - 1]?.run}${file && `/files/${file}:${line}`}`;
      return `${id}: ${inlineCode(signature)}${count > 1 ? `, ${count} times` : ''} (${CAUSES[cause].title}). See ${inlineCode(`runs/${place}`)}.`;
    });
  });
}

function describeEdit({ task, iteration, edit }: Iteration): string[] {
  if (!edit) return [];
  const { outcome, cause, reason, judgement, aimedAt, gate, scores, diff } = edit;
  const aims = aimedAt.map((signature) => {
    const result = gate.find((each) => each.signature === signature);
    return inlineCode(signature) + (result ? ` (${result.before}, then ${result.after})` : '');
  });
  return [
    `### ${task}, iteration ${iteration}: ${outcome}`,
    list([
      `Cause: ${CAUSES[cause].title}.`,
      `The tuner's reason: ${inlineCode(reason)}`,
      `Aimed at: ${aims.join(', ')}.`,
      ...(scores.before.length > 0
        ? [
            `The gate's builders: ${scores.before.join(', ')} before; ${scores.after.join(', ') || 'none'} after.`,
          ]
        : []),
      `Why it is ${outcome}: ${judgement.replaceAll('\n', '\n  ')}`,
    ]),
    ...(diff === '' ? [] : [codeBlock(diff, 'diff')]),
  ];
}

function describeCost({ trials, priced, cost }: Spending, isReplay: boolean): string {
  if (isReplay) return `${trials} agents were replayed, at no cost.`;
  if (priced === 0) return `${trials} agents were started, and their cost is unknown.`;
  return `${trials} agents were started, for $${cost.toFixed(2)}${priced < trials ? ` and the unknown cost of ${trials - priced}` : ''}.`;
}

function scoreOf(builder: BuilderScore): string {
  return `${builder.score}${isUnsound(builder) ? '!' : ''}`;
}

function isUnsound({ errors, masked }: BuilderScore): boolean {
  return errors.length > 0 || masked.length > 0;
}

function section(heading: string, blocks: readonly string[]): string[] {
  return blocks.length === 0 ? [] : [heading, ...blocks];
}

function listed(heading: string, items: readonly string[]): string[] {
  return section(heading, items.length === 0 ? [] : [list(items)]);
}

function list(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}
