import type { GuideSettings, Task } from '@vibegate/init-prompt-eval';
import type { TuneFlags } from './register.ts';

export function guideFromFlags({
  guide,
  block,
  generator,
  sources,
  generated,
}: TuneFlags): GuideSettings | undefined {
  if (generator !== undefined) {
    if (guide !== undefined || block) {
      throw new Error('Give the guide by --guide or by --generator, not both.');
    }
    if (!sources) throw new Error('--generator needs --sources, the files that the tuner may edit.');
    return { command: generator, sources, output: generated };
  }
  if (sources || generated !== undefined) throw new Error('--sources and --generated go with --generator.');
  if (!block) return guide === undefined ? undefined : { file: guide };
  const [start, end, extra] = block;
  if (guide !== undefined && start?.trim() && end?.trim() && extra === undefined) {
    return { file: guide, block: { start, end } };
  }
  throw new Error(
    "--block goes with --guide and takes two marks, as in --block '<!-- UI:START -->' '<!-- UI:END -->'.",
  );
}

/** Only one lower-case word counts as a category, so that "Settings: a page with…" keeps its start. */
export function typedTasks(texts: readonly string[] = [], prefix: string): Task[] {
  return texts.map((text, index) => {
    const [, category = 'general', prompt = text] = /^([a-z][a-z-]*): +(.+)$/s.exec(text.trim()) ?? [];
    return { id: `${prefix}-${index + 1}`, category, prompt: prompt.trim() };
  });
}
