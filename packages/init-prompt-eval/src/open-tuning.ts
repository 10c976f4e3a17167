import { join } from 'node:path';
import { openProjectEnvironment, type Environment } from '@vibegate/runner/internal';
import { assertTasksAreSound, warnOfTasks } from './check-tasks.ts';
import { openGuideSource, type GuideSource } from './guide/guide-source.ts';
import { resolveSettings, type TuneOptions, type TuneSettings } from './settings.ts';
import { withhold } from './withhold.ts';

interface OpenTuning {
  readonly source: GuideSource;
  /** The guide before any edit. */
  readonly before: string;
  /** The caller closes it. */
  readonly environment: Environment;
  readonly warnings: string[];
}

/** Makes every check that comes before a tuning's first agent, and gives its warnings. It writes nothing. */
export async function checkTuning(options: TuneOptions): Promise<string[]> {
  const { environment, warnings } = await openTuning(resolveSettings(options));
  await environment[Symbol.asyncDispose]();
  return warnings;
}

export async function openTuning(settings: TuneSettings): Promise<OpenTuning> {
  assertTasksAreSound(settings);
  const source = openGuideSource(settings);
  const before = await source.render(source.original);
  const environment = await openEnvironment(settings, source, before);
  try {
    const warnings = [
      ...warnOfTasks(settings, await environment.checker.listTopics()),
      ...warnOfGuide(before, await source.render(source.original), settings),
    ];
    return { source, before, environment, warnings };
  } catch (error) {
    await environment[Symbol.asyncDispose]();
    throw error;
  }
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
