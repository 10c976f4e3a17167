import type { Anchor } from '@vibegate/signature';
import type { ProjectView } from '../compiler/view.ts';
import { adaptiveSpans } from './adaptive.ts';
import { estimateTokens } from './estimate-tokens.ts';
import { toExcerpts, wholeFile, type Excerpt, type Span } from './excerpt.ts';
import { symbolSpans } from './symbol/symbol.ts';

export const STRATEGIES = ['baseline', 'naive', 'adaptive', 'symbol'] as const;
export type Strategy = (typeof STRATEGIES)[number];

export interface ContextLimits {
  /** Files for `adaptive`, the anchor's included. */
  readonly adaptiveFiles?: number | undefined;
  /** Estimated tokens for `adaptive`. The anchor's file is shown whatever its size. */
  readonly adaptiveTokens?: number | undefined;
  /** Estimated tokens for `symbol`. The anchor's line is shown whatever its size. */
  readonly symbolTokens?: number | undefined;
}

const DEFAULT_LIMITS = { adaptiveFiles: 10, adaptiveTokens: 16_000, symbolTokens: 2000 } as const;

export interface Context {
  readonly excerpts: readonly Excerpt[];
  readonly estimatedTokens: number;
}

/** What a strategy shows for an anchor. `baseline` may read anything, so it is given every source file. */
export async function chooseContext(
  strategy: Strategy,
  view: ProjectView,
  anchor: Anchor,
  limits: ContextLimits = {},
): Promise<Context> {
  if (view.read(anchor.file) === undefined) {
    throw new Error(`Expected the failure to be in a file of the project, but there is no ${anchor.file}.`);
  }
  const isLeftOut = !view.paths.includes(anchor.file) && /\.[cm]?[jt]sx?$/.test(anchor.file);
  await using wider = isLeftOut ? await view.including(anchor.file) : undefined;
  const excerpts = toExcerpts(
    view,
    await view.guard(() => chooseSpans(strategy, wider ?? view, anchor, limits)),
  );
  return { excerpts, estimatedTokens: estimateTokens(excerpts) };
}

async function chooseSpans(
  strategy: Strategy,
  view: ProjectView,
  anchor: Anchor,
  {
    adaptiveFiles = DEFAULT_LIMITS.adaptiveFiles,
    adaptiveTokens = DEFAULT_LIMITS.adaptiveTokens,
    symbolTokens = DEFAULT_LIMITS.symbolTokens,
  }: ContextLimits,
): Promise<Span[]> {
  switch (strategy) {
    case 'baseline':
      return [anchor.file, ...view.paths].map(wholeFile);
    case 'naive':
      return [wholeFile(anchor.file)];
    case 'adaptive':
      return adaptiveSpans(view, anchor, { files: adaptiveFiles, tokens: adaptiveTokens });
    case 'symbol':
      return symbolSpans(view, anchor, symbolTokens);
  }
}
