import type { Anchor } from '@vibegate/signature';
import { getTokenAtPosition } from 'typescript/ast';
import type { ProjectView } from '../../compiler/view.ts';
import { estimateTokens } from '../estimate-tokens.ts';
import { toExcerpts, type Span } from '../excerpt.ts';
import { findLeads } from './find-leads.ts';
import { spanChoices } from './span-choices.ts';

/** The code around the anchor, then the declarations that it involves, nearest first, while they fit the budget. */
export async function symbolSpans(view: ProjectView, anchor: Anchor, budget: number): Promise<Span[]> {
  const spans: Span[] = [{ path: anchor.file, startLine: anchor.line, endLine: anchor.line }];
  const source = await view.parse(anchor.file);
  if (!source) return spans;

  const sizeOf = (some: readonly Span[]): number => estimateTokens(toExcerpts(view, some));
  const lineStart = source.getLineStarts()[anchor.line - 1] ?? source.end;
  const token = getTokenAtPosition(source, Math.min(lineStart + Math.max(0, anchor.column - 1), source.end));
  let size = sizeOf(spans);
  for (const lead of await findLeads(view, anchor, token)) {
    const path = view.pathOf(lead.node.getSourceFile().fileName);
    // A loose lead is worth a few lines, and a close one a long declaration.
    const room = Math.min(budget, size + budget * lead.weight * (anchor.code === 'test' ? 2 : 0.5));
    const choice =
      path === undefined
        ? undefined
        : spanChoices(path, lead).find((each) => sizeOf([...spans, ...each]) <= room);
    if (!choice) continue;
    spans.push(...choice);
    size = sizeOf(spans);
  }
  return spans;
}
