import { h } from 'hastscript';
import { link } from '../html/link.ts';
import { renderPage } from '../html/page.ts';
import { badge } from '../html/parts.ts';
import type { NightRecord } from '../night-record.ts';
import { failuresSection } from './failures-section.ts';
import { NIGHT_STYLE } from './night-style.ts';
import { viewNight } from './night-view.ts';
import { promptsSection } from './prompts-section.ts';
import { scoresSection } from './scores-section.ts';
import type { Pictures } from './screenshots.ts';
import { tonightSection } from './tonight-section.ts';

export function nightPage(record: NightRecord, pictures: Pictures): string {
  const view = viewNight(record, pictures);
  const { night, links, isPreview } = record;
  const facts = [
    view.isReplayed ? badge('Replayed', 'warning') : null,
    isPreview ? badge('Preview', 'warning') : null,
    night && `Agent: ${night.agent}`,
    night && h('span', 'Commit ', h('code', night.commit.slice(0, 7))),
    links.issue === null ? null : link(links.issue, 'Issue'),
    links.ledger === null ? null : link(links.ledger, 'Ledger'),
  ];
  return renderPage({
    kind: 'Night report',
    title: record.library,
    subtitle: record.date,
    facts: facts.filter((fact) => fact !== null),
    navigation: ['Tonight', 'Scores', 'Failures', 'Prompts'].map((label) => ({
      label,
      href: `#${label.toLowerCase()}`,
    })),
    body: [tonightSection(view), scoresSection(view), failuresSection(view), promptsSection(view)],
    style: NIGHT_STYLE,
  });
}
