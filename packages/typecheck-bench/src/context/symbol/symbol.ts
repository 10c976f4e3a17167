import type { Anchor } from '@vibegate/signature';
import { getTokenAtPosition } from 'typescript/ast';
import type { ProjectView } from '../../compiler/view.ts';
import { estimateTokens } from '../estimate-tokens.ts';
import { toExcerpts, type Span } from '../excerpt.ts';
import { findLeads } from './find-leads.ts';
import { spanChoices } from './span-choices.ts';

// The share of the budget that a lead of full weight may take. A test says less about where to look than an error does.
const LARGEST_SHARE = { typecheck: 0.5, test: 2 };

/** The code around the anchor, then the declarations that it involves, closest first, while they fit the budget. */
export async function symbolSpans(view: ProjectView, anchor: Anchor, budget: number): Promise<Span[]> {
  const spans: Span[] = [{ path: anchor.file, startLine: anchor.line, endLine: anchor.line }];
  const source = await view.parse(anchor.file);
  if (!source) return spans;

  const lineStart = source.getLineStarts()[anchor.line - 1] ?? source.end;
  const token = getTokenAtPosition(source, Math.min(lineStart + Math.max(0, anchor.column - 1), source.end));
  const share = LARGEST_SHARE[anchor.code === 'test' ? 'test' : 'typecheck'];
  let left = budget - estimateTokens(toExcerpts(view, spans));
  for (const lead of await findLeads(view, anchor, token)) {
    const { fileName, text } = lead.node.getSourceFile();
    const path = view.pathOf(fileName);
    if (path === undefined) continue;
    const shown = spans.filter((span) => span.path === path);
    const sizeWith = (more: readonly Span[]): number =>
      estimateTokens(toExcerpts({ read: () => text }, [...shown, ...more]));
    const before = sizeWith([]);
    // A loose lead is worth a few lines, and a close one a long declaration.
    const room = Math.min(left, budget * share * lead.weight);
    const choice = spanChoices(path, lead).find((each) => sizeWith(each) - before <= room);
    if (!choice) continue;
    spans.push(...choice);
    left -= sizeWith(choice) - before;
  }
  return spans;
}
