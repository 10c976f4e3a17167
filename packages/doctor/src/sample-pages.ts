import type { DebuggerSettings } from '@vibegate/debugger';
import type { Environment } from '@vibegate/runner/internal';

const NAMES_OF_A_KIND = 3;
const PAGES_WANTED = 3;

export interface PageSample {
  readonly tried: readonly string[];
  /** What the docs command printed, by the name that it was asked for. */
  readonly pages: ReadonlyMap<string, string>;
}

/** Asks a subject's docs command for a few exports. A library of plain functions has no topics, so values are tried too. */
export async function samplePages(
  { checker, lookUp }: Environment,
  { prompts }: Pick<DebuggerSettings, 'prompts'>,
): Promise<PageSample> {
  const kinds = [
    prompts.flatMap(({ expectedComponents = [] }) => expectedComponents),
    await checker.listTopics(),
    (await checker.listValues()).map(({ name }) => name),
  ];
  const tried = [...new Set(kinds.flatMap((names) => names.slice(0, NAMES_OF_A_KIND)))];
  const pages = new Map<string, string>();
  for (const name of tried) {
    const page = await lookUp(name);
    if (page?.outcome === 'completed' && page.stdout.trim() !== '') pages.set(name, page.stdout);
    if (pages.size === PAGES_WANTED) break;
  }
  return { tried, pages };
}
