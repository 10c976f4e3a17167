import { join } from 'node:path';
import type { Forge } from '@vibegate/github-io';
import { parseTuning, type Tuning } from '@vibegate/results';
import { formatTuning } from '@vibegate/results/internal';
import {
  assertMayWrite,
  openJournal,
  openProjectEnvironment,
  type Environment,
} from '@vibegate/runner/internal';
import { replaceFile } from '@vibegate/runs/internal';
import { resolvePolicy } from '@vibegate/validation-gate';
import { assertTasksAreSound, warnOfTasks } from './check-tasks.ts';
import { openGuideSource, type GuideSource } from './guide/guide-source.ts';
import { hash } from './hash.ts';
import { describeLoop } from './report/describe-loop.ts';
import { fileDocsIssues } from './report/docs-issues.ts';
import { renderTuning } from './report/render-tuning.ts';
import { runLoop } from './run-loop.ts';
import { resolveSettings, type TuneContext, type TuneOptions, type TuneSettings } from './settings.ts';
import { withhold } from './withhold.ts';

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
  assertTasksAreSound(settings);
  const source = openGuideSource(settings);
  const before = await source.render(source.original);
  await using environment = await openEnvironment(settings, source, before);

  const warnings = [
    ...warnOfTasks(settings, await environment.checker.listTopics()),
    ...warnOfGuide(before, await source.render(source.original), settings),
  ];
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

  const result = await runLoop({ environment, settings, context }, source, journal);
  const { draft } = result.progress;
  const folder = join(workFolder, 'tune', journal.round === undefined ? id : `${id}-${journal.round}`);
  const save = async (tuning: Tuning): Promise<Tuning> => {
    const stored = formatTuning(tuning);
    await replaceFile(join(folder, 'tuning.json'), stored);
    await replaceFile(join(folder, 'report.md'), `${renderTuning(tuning)}\n`);
    await replaceFile(join(folder, 'guide.md'), tuning.guide.after);
    await replaceFile(join(folder, 'guide.diff'), tuning.diff);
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

async function openEnvironment(
  settings: TuneSettings,
  { guideFiles, sourceFiles }: GuideSource,
  guide: string,
): Promise<Environment> {
  const { workFolder, sandbox, heldOut, docs } = settings;
  const hidden = [...(sandbox?.hidden ?? []), workFolder, ...guideFiles];
  const environment = await openProjectEnvironment(
    { ...settings, runsFolder: join(workFolder, 'runs'), sandbox: { mode: 'auto', ...sandbox, hidden } },
    withhold({ heldOut, guide, sourceFiles }),
  );
  const problem = docs ? (environment.docsProblem ?? (await environment.checkDocsInSandbox())) : null;
  if (problem === null) return environment;
  await environment[Symbol.asyncDispose]();
  throw new Error(`The docs command, run in a copy of the project, does not work ${problem}`);
}

function warnOfGuide(guide: string, again: string, { maxGuideCharacters }: TuneSettings): string[] {
  return [
    guide !== again &&
      'The generator gives another text each time, so this tuning cannot be resumed or replayed.',
    guide.length > maxGuideCharacters &&
      `The guide has ${guide.length} characters, over the limit of ${maxGuideCharacters}, so no edit may lengthen it.`,
  ].filter((warning) => warning !== false);
}
