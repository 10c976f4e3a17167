import { assertMayWrite, type NightContext } from './context.ts';
import { measureNight } from './measure-night.ts';
import { publishNight, type RunnerResult } from './publish-night.ts';
import type { RunnerSettings } from './settings.ts';
import { trialRecords } from './trial-records.ts';

/** The Runner: trials, scores, the results branch and one issue. A date is only ever run once. */
export async function runNight(settings: RunnerSettings, context: NightContext): Promise<RunnerResult> {
  const { runsFolder, journalFolder } = settings;
  assertMayWrite(context.forge, context.agent.isReplay);
  return publishNight(settings, context, async () => {
    const { night, trials, refusal } = await measureNight(settings, context);
    const resume =
      journalFolder === undefined
        ? ''
        : ` ${refusal === null ? 'Run' : 'Raise the cap, which counts earlier runs of the date too, and run'} it again to repeat only the trials that were not scored.`;
    return {
      night,
      trials,
      records: trialRecords(runsFolder, trials),
      advice: `The transcripts are in ${runsFolder}.${resume}`,
    };
  });
}
