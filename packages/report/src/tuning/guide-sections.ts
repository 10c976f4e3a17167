import type { Tuning } from '@vibegate/results';
import type { Element } from 'hast';
import { h } from 'hastscript';
import { textView } from '../html/code-view.ts';
import { diffView } from '../html/diff-view.ts';
import { link } from '../html/link.ts';
import { badge, card, disclosure, section } from '../html/parts.ts';
import { count, prose } from '../html/wording.ts';

export function guideSection({ guide, diff }: Tuning): Element {
  const whole = (label: string, text: string): Element =>
    textView(text, { label: `${label}, ${count(text.length, 'character')}` });
  if (diff === '') {
    return section(
      'guide',
      'The guide',
      h('p.muted', 'No edit was kept.'),
      disclosure('The whole guide', whole('Guide', guide.before)),
    );
  }
  return section(
    'guide',
    'The change to the guide',
    diffView(diff),
    disclosure(
      'The whole guide, before and after',
      h('div.columns', [whole('First guide', guide.before), whole('Final guide', guide.after)]),
    ),
  );
}

export function librarySection({ gaps, docsIssues, iterations }: Tuning): Element {
  const gapItems = gaps.map(({ signature, task, builders, evidence }) =>
    h('li', [
      h('strong', h('code', signature)),
      h('p.muted', [`Every builder of ${task} (${builders}) assumed it, as in `, h('code', evidence)]),
    ]),
  );
  const issueItems = docsIssues.map(({ title, body, url }) =>
    h('li', [
      h('p', [h('strong', prose(title)), ' ', url === null ? badge('draft', 'warning') : link(url, 'Filed')]),
      disclosure('Its text', textView(body, { label: 'Issue' })),
    ]),
  );
  const none = iterations.length === 0 ? 'Not sought, since no iteration was finished.' : 'None was found.';
  const listOf = (items: Element[]): Element =>
    items.length === 0 ? h('p.muted', none) : h('ul.findings', items);
  return section(
    'library',
    'What no guide can fix',
    h('div.columns', [
      card('Gaps in the library', listOf(gapItems)),
      card('Issues for the docs', listOf(issueItems)),
    ]),
  );
}
