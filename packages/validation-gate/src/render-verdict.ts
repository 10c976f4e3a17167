import type { NewSignature } from './examine-suspect.ts';
import type { Reproduction } from './reproduce.ts';
import { formatScore } from './scores.ts';
import type { PromptTally } from './trial.ts';
import type { Validation } from './validate.ts';

const STATUSES: Readonly<Record<NewSignature['status'], string>> = {
  confirmed: '**a regression**',
  'not-repeated': 'not repeated in fresh trials',
  'seen-before': 'also made without the change',
  'masked-before': 'only masked before',
  'not-compared': '**not compared**, since nothing tells what else was wrong before',
  undecided: '**neither confirmed nor ruled out**',
};

/** A verdict and its evidence as Markdown, under a second-level heading. */
export function renderVerdict(result: Reproduction | Validation): string {
  const record: Validation = { after: [], ...result };
  const { signature, verdict, reason, strength, before, after, watched = [], newSignatures = [] } = record;
  const error = [...after, ...before]
    .flatMap(({ observations }) => observations)
    .find((each) => each.result === 'present');
  const { meanScores, policy } = record;
  // Under `improves`, the word alone would claim that the error is gone.
  const isRarer = verdict === 'resolved' && policy?.name === 'improves';
  const isPlain = !isRarer && (verdict === 'resolved' || verdict === 'reproduced');

  const blocks = [
    `## ${code(signature)}: ${verdict}`,
    !isPlain && code(reason),
    [
      ...before.map((each) => describeTally('Before', each)),
      ...after.map((each) => describeTally('After', each)),
      ...(meanScores && before.length > 0
        ? [`- Mean score: ${formatScore(meanScores.before)} before, ${formatScore(meanScores.after)} after`]
        : []),
      ...watched.map(
        ({ prompt, trials }) => `- Rerun: ${code(prompt)}. Trials: ${trials.map(code).join(', ')}`,
      ),
    ].join('\n'),
    strength?.summary,
    error && `The error, as ${code(error.trial)} got it:\n\n${fenced(error.detail)}`,
    newSignatures.length > 0 &&
      `First seen after the change:\n\n${newSignatures.map(describeNew).join('\n')}`,
    ...describeConditions(record),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function describeTally(label: string, { prompt, summary, observations }: PromptTally): string {
  const trials = observations.map(
    ({ trial, result }) => `${code(trial)} (${result === 'present' ? 'error' : result})`,
  );
  return `- ${label}: **${summary}** on ${code(prompt)}. Trials: ${trials.join(', ')}`;
}

function describeNew({ signature, prompt, status, before, after }: NewSignature): string {
  return [
    `- ${code(signature)} on ${code(prompt)}: ${STATUSES[status]}`,
    before && describeTally('Before', before),
    after && describeTally('After', after),
  ]
    .filter(Boolean)
    .join('\n  ');
}

function describeConditions({ conditions, touches = [], after }: Validation): (string | false)[] {
  const wasCompared = after.length > 0;
  const items = Object.entries(conditions)
    .filter(([name]) => !wasCompared || !touches.includes(name))
    .map(([name, value]) => `- ${name}: ${code(value)}`);
  const heading = wasCompared ? 'Held the same on both sides:' : 'The conditions before the change:';
  return [
    wasCompared && touches.length > 0 && `The change may touch: ${touches.join(', ')}.`,
    items.length > 0 && `${heading}\n\n${items.join('\n')}`,
  ];
}

/** What a trial reported is untrusted. Inside code it mentions no one, links nowhere and closes no issue. */
function code(text: string): string {
  const line = text.split(/[\r\n]+/).join(' ');
  const ticks = ticksAround(line, 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}

function fenced(text: string): string {
  const ticks = ticksAround(text, 3);
  return `${ticks}text\n${text.trimEnd()}\n${ticks}`;
}

function ticksAround(text: string, fewest: number): string {
  let ticks = '`'.repeat(fewest);
  while (text.includes(ticks)) ticks += '`';
  return ticks;
}
