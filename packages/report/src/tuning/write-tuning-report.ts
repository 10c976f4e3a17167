import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Tuning } from '@vibegate/results';
import { replaceFile } from '@vibegate/runs/internal';
import { renderPage } from '../html/page.ts';
import { badge } from '../html/parts.ts';
import { guideSection, librarySection } from './guide-sections.ts';
import { iterationsSection } from './iterations-section.ts';
import { outcomeSection } from './outcome-section.ts';
import { scoresSection } from './scores-section.ts';
import { TUNING_STYLE } from './style.ts';

/** Writes a page that opens from disk with no network. */
export async function writeTuningReport(tuning: Tuning, file: string): Promise<void> {
  const page = renderPage({
    kind: 'Guide tuning',
    title: `The guide of ${tuning.library}`,
    facts: [
      ...(tuning.replayed ? [badge('Replayed', 'warning')] : []),
      `Agent: ${tuning.agent}`,
      `Gate: ${tuning.policy}`,
      tuning.evaluated ? 'Scored by the rules and an evaluator' : 'Scored by the rules alone',
      `Tuning ${tuning.id}`,
    ],
    navigation: [
      { href: '#outcome', label: 'Outcome' },
      { href: '#scores', label: 'Scores' },
      { href: '#iterations', label: 'Iterations' },
      { href: '#guide', label: 'Guide' },
      { href: '#library', label: 'Library' },
    ],
    body: [outcomeSection, scoresSection, iterationsSection, guideSection, librarySection].map((view) =>
      view(tuning),
    ),
    style: TUNING_STYLE,
  });
  await mkdir(dirname(file), { recursive: true });
  await replaceFile(file, page);
}
