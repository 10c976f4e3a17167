import { isRenderSignature } from '@vibegate/signature';
import type { FailureReport } from './failure-report.ts';
import { listTallies, quote, quoteBlock } from './markdown.ts';
import { markedName, type MarkedFailure, type Marker } from './marker.ts';

/** What the night's comment says of one failure, heading first. */
export interface Section {
  readonly failure: MarkedFailure;
  readonly blocks: readonly string[];
}

const MOST_OTHER_EXAMPLES = 5;
const DATES_SHOWN = 30;

export function describeSections(failures: readonly FailureReport[], history: readonly Marker[]): Section[] {
  const concerns = failures.filter(({ outcome }) => outcome === 'commented');
  const unconfirmed = failures.filter(
    ({ candidate, outcome, example }) => candidate === 'api' && outcome === 'unchanged' && !example.causedBy,
  );
  return [...concerns, ...unconfirmed].map((each) => {
    const reproduced = concerns.includes(each);
    const describe = reproduced ? describeConcern : describeUnconfirmed;
    return { failure: { ...each, reproduced }, blocks: describe(each, history) };
  });
}

function describeConcern(concern: FailureReport, history: readonly Marker[]): string[] {
  const { signature, example, otherExamples = [], accepted, target } = concern;
  const isInBrowser = isRenderSignature(signature);
  const component = quote(example.about?.name || (example.about?.specifier ?? signature));
  return [
    `## ${component}: ${quote(signature)}`,
    [
      `- Class: \`api\`, on the target ${quote(target)}. ${quote(concern.reason)}`,
      listTallies('Reproduced', concern.before),
      listTallies('With corrected docs', concern.after),
      describeRecurrence(signature, history),
    ]
      .filter(Boolean)
      .join('\n'),
    ...(example.isInferred ? [] : ['Written:', quoteBlock(example.evidence, 'tsx')]),
    ...(accepted === null ? [] : ['Accepted:', quoteBlock(accepted)]),
    isInBrowser ? 'In the browser:' : 'The compiler said:',
    quoteBlock(example.message),
    ...otherExamples
      .slice(0, MOST_OTHER_EXAMPLES)
      .flatMap(({ about, evidence, message }) => [
        `And in ${quote(about?.name ?? '')}:`,
        quoteBlock(`${evidence}\n${message}`),
      ]),
    'To confirm it:',
    [
      "- [ ] Read these trials' code on the results branch, and check that each made the same assumption.",
      `- [ ] Read the docs for ${component} as a newcomer, and check that they ${isInBrowser ? 'warn of this' : 'say what the types need'}.`,
      '- [ ] Decide whether a developer would write the same.',
      `- [ ] Change the ${isInBrowser ? 'library so that it cannot happen' : 'API to accept it'}, or note here why it stays.`,
    ].join('\n'),
  ];
}

function describeUnconfirmed(
  { signature, verdict, before, reason }: FailureReport,
  history: readonly Marker[],
): string[] {
  const recurrence = describeRecurrence(signature, history);
  if (verdict === null) return [`## Not tried: ${quote(signature)}`, quote(reason), recurrence];
  const status = verdict === 'not-reproduced' ? 'Not reproducible' : 'Too few usable trials to tell';
  return [`## ${status}: ${quote(signature)}`, `${listTallies('Seen again', before)}\n${recurrence}`];
}

function describeRecurrence(signature: string, history: readonly Marker[]): string {
  const name = markedName(signature);
  const seen = history.filter(({ failures }) => failures.some((each) => markedName(each.signature) === name));
  const dates = [...new Set(seen.map(({ date }) => date))].toSorted();
  if (dates.length === 0) return '- Earlier nights: none';
  const more = dates.length > DATES_SHOWN ? `, and ${dates.length - DATES_SHOWN} more since ${dates[0]}` : '';
  return `- **Recurring**, on ${dates.length + 1} nights now. Earlier nights: ${dates.slice(-DATES_SHOWN).join(', ')}${more}`;
}
