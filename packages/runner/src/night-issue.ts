import { codeBlock, inlineCode, type NewIssue } from '@vibegate/github-io';
import { describeComparison, resultsBranch, summarizeNight, type StoredNight } from '@vibegate/results';
import { NIGHT_LABEL, nightTitle } from '@vibegate/results/internal';

const MOST_PROMPTS = 100;

/** Facts only: the Runner judges nothing. */
export function nightIssue(night: StoredNight, branchUrl: string): NewIssue {
  const { targets, comparisons, spent, unconfinedTrials, browser, notMeasured } = summarizeNight(night);
  const { prompts, sample } = night;
  const rows = targets.map(
    ({ name, overall, scored, trials, errors, renderFindings }) =>
      `| ${inlineCode(name)} | ${overall ?? '—'} | ${scored} of ${trials} | ${errors} |${browser === null ? '' : ` ${renderFindings ?? 'not measured'} |`}`,
  );
  const columns = [
    'Target',
    'Score',
    'Trials scored',
    'Compiler errors',
    ...(browser === null ? [] : ['Findings in the browser']),
  ];
  const differences = comparisons.map(
    (each) => `${each.target} against ${each.baseline}: ${describeComparison(each)}`,
  );
  const ids = prompts.slice(0, MOST_PROMPTS).map(({ id }) => inlineCode(id));
  const facts = [
    `Library: ${inlineCode(night.library)} at ${inlineCode(night.commit.slice(0, 12))}`,
    `Agent: ${inlineCode(night.agent)}`,
    `Prompts: ${ids.join(', ')}${prompts.length > ids.length ? ` and ${prompts.length - ids.length} more` : ''}`,
    sample && `Drawn from ${sample.of} prompts with the seed ${inlineCode(sample.seed)}`,
    spent.priced > 0 &&
      `Cost: $${spent.cost.toFixed(2)}, as reported for ${spent.priced} of ${spent.trials} agents`,
    unconfinedTrials > 0 && `Isolation was not enforced in ${unconfinedTrials} of the scored trials`,
    browser !== null && `Pages were opened in ${inlineCode(browser)}`,
    ...notMeasured,
  ];
  const blocks = [
    night.replayed && '**Replayed from recordings.** No agent ran tonight.',
    `Results are on the branch [${resultsBranch(night.date)}](<${branchUrl}>).`,
    [`| ${columns.join(' | ')} |`, `|${' --- |'.repeat(columns.length)}`, ...rows].join('\n'),
    differences.length > 0 && codeBlock(differences.join('\n')),
    facts.flatMap((fact) => (fact ? `- ${fact}` : [])).join('\n'),
  ];
  return {
    title: nightTitle(night.date),
    labels: [NIGHT_LABEL],
    body: `${blocks.filter(Boolean).join('\n\n')}\n`,
  };
}
