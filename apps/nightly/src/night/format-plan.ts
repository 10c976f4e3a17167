import type { NightPreview, ShardResult } from '@vibegate/runner';
import { count, joinSections, titled } from '../cli/format-text.ts';

const FILES_SHOWN = 3;

export function formatPlan(preview: NightPreview, agentProblem: string | null): string {
  const { date, prompts, targets, repetitions, sample, shard, caps, spent, fairness } = preview;
  const categories = [...new Set(prompts.map(({ category }) => category))].map(
    (name) => `  ${name}: ${prompts.flatMap(({ id, category }) => (category === name ? id : [])).join(', ')}`,
  );
  const limits = [
    caps.trials !== undefined && count(caps.trials, 'trial'),
    caps.cost !== undefined && `$${caps.cost.toFixed(2)}`,
  ];
  const facts = [
    `Library:  ${preview.library} at ${preview.commit.slice(0, 12)}`,
    `Agent:    ${preview.agent}, as the ${preview.persona} persona`,
    `Targets:  ${targets.map(({ name, subject }) => (subject ? `${name} (subject)` : name)).join(', ')}`,
    ...Object.entries(preview.docsFiles).map(
      ([target, paths]) => `Docs:     ${describeFiles(paths)} for ${target}`,
    ),
    `Prompts:  ${prompts.length}${sample ? ` of ${sample.of}, drawn with the seed ${sample.seed}` : ''}`,
    ...categories,
    `Caps:     ${limits.filter(Boolean).join(' and ') || 'none'}`,
    ...(spent.trials === 0
      ? []
      : [
          `Spent:    ${count(spent.trials, 'trial')}${spent.priced > 0 ? ` and $${spent.cost.toFixed(2)}` : ''} in earlier runs, whose finished trials are kept`,
        ]),
    `Sandbox:  ${preview.unconfined === null ? 'bubblewrap, for what Vibegate starts' : `none. ${preview.unconfined}`}`,
    `Browser:  ${describeBrowser(preview)}`,
  ];
  const problems = (isRefused: boolean): string[] =>
    fairness.flatMap((each) => (each.isRefused === isRefused ? each.problem : []));
  const product = `${count(prompts.length, 'prompt')} × ${count(targets.length, 'target')} × ${count(repetitions, 'repetition')}`;
  const total = shard
    ? `${product} = ${count(shard.nightTrials, 'trial')}, of which shard ${shard.index}/${shard.count} runs ${preview.trials}.`
    : `${product} = ${count(preview.trials, 'trial')}.`;
  return joinSections([
    [`Plan for ${date}`, ...facts.map((line) => `  ${line}`)],
    [`${total} The gate adds more for each failure, within the caps.`],
    titled('Unfair, but it would run', problems(false)),
    titled(
      'The Debugger would stop, given a failure to gate',
      preview.gateProblems.flatMap((problem) => problem.split('\n')),
    ),
    titled('It would not run', [...(agentProblem === null ? [] : [agentProblem]), ...problems(true)]),
    ['No agent was started, and nothing was written.'],
  ]);
}

function describeFiles(paths: readonly string[]): string {
  const rest = paths.length - FILES_SHOWN;
  return `${paths.slice(0, FILES_SHOWN).join(', ')}${rest > 0 ? ` and ${count(rest, 'more file')}` : ''}`;
}

function describeBrowser({ browser, targets, hasPages }: NightPreview): string {
  if (browser === null && !hasPages) return 'none is needed';
  if (browser === null) return 'none, so rendering would not be measured';
  const left = targets.filter(({ isRendered }) => !isRendered).map(({ name }) => name);
  return left.length === 0
    ? browser
    : `${browser}, but not for ${left.join(', ')}, whose entry is no .tsx page`;
}

export function formatShard({
  date,
  index,
  count: shards,
  folder,
  trials,
  scored,
  usableTrials,
}: ShardResult): string {
  const ending =
    trials > 0 && usableTrials === 0
      ? 'no trial was usable'
      : `${scored} of ${count(trials, 'trial')} scored`;
  return `Shard ${index}/${shards} of ${date}: ${ending}.\nIt is in ${folder}. Give all the shards to "vibegate merge".`;
}
