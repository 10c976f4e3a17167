import { join } from 'node:path';
import type { Forge } from '@vibegate/github-io';
import { parseTuning, type Tuning } from '@vibegate/results';
import { formatTuning } from '@vibegate/results/internal';
import { assertMayWrite, openJournal } from '@vibegate/runner/internal';
import { refuseNewerFile, replaceFiles } from '@vibegate/runs/internal';
import { resolvePolicy } from '@vibegate/validation-gate';
import { hash } from './hash.ts';
import { openTuning } from './open-tuning.ts';
import { describeLoop } from './report/describe-loop.ts';
import { fileDocsIssues } from './report/docs-issues.ts';
import { renderTuning } from './report/render-tuning.ts';
import { runLoop } from './run-loop.ts';
import { resolveSettings, type TuneContext, type TuneOptions } from './settings.ts';

export interface TuneResult {
  readonly tuning: Tuning;
  /** Holds `tuning.json`, `report.md`, `guide.md` and `guide.diff`. */
  readonly folder: string;
  /** Writes the kept edits to the user's own files, and gives their paths. Nothing else does. */
  apply(): Promise<string[]>;
  /** Files each docs issue that the forge does not have yet, and gives the tuning with their addresses. */
  fileDocsIssues(forge: Forge): Promise<Tuning>;
}

/** Tunes a copy of the guide. The same call again resumes it, and starts no agent that has already done its work. */
export async function tuneGuide(options: TuneOptions, context: TuneContext): Promise<TuneResult> {
  const { agent, log } = context;
  const settings = resolveSettings(options);
  const policy = resolvePolicy(settings.policy);
  const { source, before, warnings, ...opened } = await openTuning(settings);
  await using environment = opened.environment;
  for (const warning of warnings) log(`Warning: ${warning}`);

  const { library, tasks, heldOut, threshold, evaluator, workFolder } = settings;
  const id = hash(
    source.original,
    tasks,
    heldOut,
    environment.docsHash,
    environment.target.entry,
    environment.docsCommand,
    agent.name,
    agent.fingerprint,
  );
  // A replay costs nothing, and two folders of recordings can have one name.
  const journals = agent.isReplay ? undefined : join(workFolder, 'journal');
  if (settings.fresh) openJournal(journals, `tune-${id}`).discard();
  const journal = openJournal(journals, `tune-${id}`);
  if (journal.spent.trials > 0) log(`Resuming: ${journal.spent.trials} agents were started earlier.`);

  const folder = join(workFolder, 'tune', journal.round === undefined ? id : `${id}-${journal.round}`);
  refuseNewerFile(join(folder, 'tuning.json'));

  const result = await runLoop({ environment, settings, context }, source, journal);
  const { draft } = result.progress;
  const save = async (tuning: Tuning): Promise<Tuning> => {
    const stored = formatTuning(tuning);
    await replaceFiles({
      [join(folder, 'tuning.json')]: stored,
      [join(folder, 'report.md')]: `${renderTuning(tuning)}\n`,
      [join(folder, 'guide.md')]: tuning.guide.after,
      [join(folder, 'guide.diff')]: tuning.diff,
    });
    return parseTuning(stored, folder);
  };
  const tuning = await save({
    version: 1,
    id,
    library,
    agent: agent.name,
    replayed: agent.isReplay,
    threshold,
    policy: policy.name,
    evaluated: evaluator,
    ...describeLoop(result, settings, warnings),
    guide: { before, after: await source.render(draft) },
    diff: source.diff(source.original, draft),
  });
  return {
    tuning,
    folder,
    apply: () => source.apply(draft),
    async fileDocsIssues(forge) {
      assertMayWrite(forge, agent.isReplay);
      return save({ ...tuning, docsIssues: await fileDocsIssues(forge, library, tuning.docsIssues) });
    },
  };
}
