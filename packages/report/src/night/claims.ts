import type { StoredTrial } from '@vibegate/results';
import type { Element } from 'hast';
import { h, type Child } from 'hastscript';
import { textView } from '../html/code-view.ts';
import { disclosure, notice, part } from '../html/parts.ts';
import { shorten } from '../html/shorten.ts';
import type { FailureRecord } from '../night-record.ts';
import type { NightView } from './night-view.ts';

/** What the docs said beside what the types say. A fault of the page may have to do with neither. */
export function claims(failure: FailureRecord, view: NightView): Element | null {
  const { docs, accepted, isFromBrowser, example } = failure;
  if (isFromBrowser && docs.length === 0 && accepted === null) return null;
  const lookups = view.findTrial(example.trial)?.trial.lookups;
  return h(
    'div.columns.claims',
    part('The docs it was given', docsView(failure), docs.length === 0 ? null : lookupsView(lookups)),
    part('The real type', typeView(failure)),
  );
}

/** The docs are read afresh by the Debugger, so only the agent's own lookups tell whether it saw them. */
function lookupsView(lookups: StoredTrial['lookups']): Element {
  if (!lookups) return h('p.note', 'What the agent looked up was not recorded.');
  if (lookups.length === 0) return h('p.note', 'The agent never ran the docs command.');
  const asked = [...new Set(lookups)].map((each) => each || '(no argument)').join(', ');
  return h('p.note', 'The agent looked up ', h('code', shorten(asked, 600)), '.');
}

function docsView({ docs, signature }: FailureRecord): Child {
  const prop = /-prop(?:-value)?:.*\.(.+)$/.exec(signature)?.[1];
  if (docs.length === 0) return notice('unknown', 'No docs on this point were recorded.');
  return docs.map(({ source, text, quote }) => {
    const whole = textView(text, { label: source, quote, maxLength: 20_000 });
    const focus = quote ?? (prop && `\`${prop}\``);
    const passage = focus ? passageAround(text, focus) : text;
    if (passage.trim() === text.trim()) return whole;
    return h(
      'div.part',
      textView(passage, { label: source, quote, maxLength: 4000 }),
      disclosure('Show the whole page', whole),
    );
  });
}

/** The quote may be far down a long page, where it would have to be scrolled to. */
function passageAround(text: string, quote: string): string {
  const at = text.indexOf(quote);
  if (at === -1) return text;
  const before = text.slice(0, at).split('\n').slice(-4);
  const after = text
    .slice(at + quote.length)
    .split('\n')
    .slice(0, 3);
  return `${before.join('\n')}${quote}${after.join('\n')}`;
}

function typeView({ accepted }: FailureRecord): Element {
  return accepted === null
    ? notice('unknown', 'No type was recorded for this failure.')
    : textView(accepted, { label: 'From the compiler', maxLength: 6000 });
}
