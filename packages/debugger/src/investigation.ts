import { resultsBranch, trialFiles, type StoredNight, type TrialWithFiles } from '@vibegate/results';
import { runPrompt, type Environment, type NightContext, type Stage } from '@vibegate/runner';
import { createPool } from '@vibegate/runs';
import type { Side } from '@vibegate/validation-gate';
import type { DebuggerSettings } from './settings.ts';

/** What every step of one night's gating works with. */
export interface Investigation {
  readonly settings: DebuggerSettings;
  readonly context: NightContext;
  /** The clean, unfixed library. */
  readonly main: Stage;
  readonly isReplay: boolean;
  /** Fresh trials of the night's own prompts, in the form that the gate takes. */
  side(environment: Environment, phase: 'reproduce' | 'validate', attempt: number): Side;
  /** Adds the trials run so far to the results branch, so that their ids can be cited. */
  pushTrials(): Promise<void>;
}

// The gate always asks as a newcomer would, whatever persona the Runner used.
const PERSONA = 'naive';

export function beginInvestigation(
  night: StoredNight,
  main: Stage,
  settings: DebuggerSettings,
  context: NightContext,
): Investigation {
  const pool = createPool(settings.concurrency);
  const unpushed: TrialWithFiles[] = [];
  return {
    settings,
    context,
    main,
    isReplay: involvesReplay(night, context),
    side: (environment, phase, attempt) => ({
      conditions: {
        target: environment.target.name,
        persona: PERSONA,
        agent: context.agent.name,
        ...environment.grading,
      },
      runTrial: ({ prompt: id, repetition }) =>
        pool(async () => {
          const prompt = night.prompts.find((each) => each.id === id);
          if (!prompt) {
            throw new Error(`The stored night has a trial of the prompt "${id}", but not the prompt itself.`);
          }
          const result = await runPrompt(
            { environment, prompt, persona: PERSONA, phase, attempt, repetition },
            settings,
            context,
          );
          unpushed.push(result);
          return result.trial;
        }),
    }),
    async pushTrials() {
      if (unpushed.length === 0) return;
      await context.forge.commitToBranch(resultsBranch(night.date), {
        files: trialFiles(unpushed.splice(0)),
        message: "Add the gate's trials",
        author: settings.author,
      });
    },
  };
}

/** Either half of a night can be replayed, and then all that the Debugger publishes counts as replayed. */
export function involvesReplay({ replayed }: StoredNight, { agent }: NightContext): boolean {
  return replayed || agent.isReplay;
}
