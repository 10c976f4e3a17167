import { inlineCode, type NewIssue } from '@vibegate/github-io';
import { NIGHT_LABEL, nightTitle, resultsBranch, summarizeNight, type StoredNight } from '@vibegate/results';

/** Facts only: the Runner judges nothing. */
export function nightIssue(night: StoredNight, branchUrl: string): NewIssue {
  const rows = summarizeNight(night).targets.map(
    ({ name, overall, scored, trials, errors }) =>
      `| ${inlineCode(name)} | ${overall ?? '—'} | ${scored} of ${trials} | ${errors} |`,
  );
  const replayNote = night.replayed ? '**Replayed from recordings.** No agent ran tonight.\n\n' : '';
  return {
    title: nightTitle(night.date),
    labels: [NIGHT_LABEL],
    body: `${replayNote}Results are on the branch [${resultsBranch(night.date)}](<${branchUrl}>).

| Target | Score | Trials scored | Compiler errors |
| --- | --- | --- | --- |
${rows.join('\n')}

- Library: ${inlineCode(night.library)} at ${inlineCode(night.commit.slice(0, 12))}
- Agent: ${inlineCode(night.agent)}
- Prompts: ${night.prompts.map(({ id }) => inlineCode(id)).join(', ')}
`,
  };
}
