import type { StoredTrial, TrialWithFiles } from '@vibegate/results';
import type { RunnerSettings } from '@vibegate/runner';
import {
  NOT_STARTED,
  runPrompt,
  type Environment,
  type TrialContext,
  type Stage,
} from '@vibegate/runner/internal';
import { createPool } from '@vibegate/runs/internal';
import type { Side } from '@vibegate/validation-gate';
import { shortHash } from '@vibegate/github-io/internal';
import { isExportedModule } from './evidence.ts';

export interface MakeSide {
  (stage: Stage, key: SideKey): Side;
  /** Every fresh trial so far of the library without a change. */
  readonly trialsBefore: readonly StoredTrial[];
}

interface SideKey {
  readonly target: string;
  readonly phase: 'reproduce' | 'validate';
  readonly attempt: number;
}

/** The one condition that a night's fix may touch. */
export const DOCS_CONDITION = 'docs';

// The gate always asks as a newcomer would, whatever persona the Runner used.
const PERSONA = 'naive';

/** Names a prompt for a side to run on another target than its own. */
export function onTarget(target: string, prompt: string): string {
  return `${target}/${prompt}`;
}

/** Makes sides for the gate, which share one limit on the agents at work. */
export function createSides(
  settings: RunnerSettings,
  context: TrialContext,
  onTrial: (result: TrialWithFiles) => void = () => {},
): MakeSide {
  const pool = createPool(settings.concurrency);
  const promptTexts = JSON.stringify(settings.prompts.map(({ id, prompt }) => [id, prompt]));
  const probes = settings.prompts.flatMap(({ id, probe }) => (probe ? [[id, probe]] : []));
  // Every fix and attempt draws on the same unfixed library, and no two trials may share a recording's key.
  const repetitions = new Map<string, number>();

  const trialsBefore: StoredTrial[] = [];

  const makeSide = (stage: Stage, { target, phase, attempt }: SideKey): Side => {
    const own = stage.environment(target);
    const choices = settings.prompts.flatMap((prompt) => [
      { name: prompt.id, environment: own, prompt },
      ...stage.environments.map((environment) => ({
        name: onTarget(environment.target.name, prompt.id),
        environment,
        prompt,
      })),
    ]);
    return {
      conditions: {
        prompts: shortHash(promptTexts),
        ...(own.site && { probes: shortHash(JSON.stringify(probes)) }),
        target,
        persona: PERSONA,
        agent: context.agent.name,
        ...own.grading,
        [DOCS_CONDITION]: own.docsHash,
      },
      async runTrial({ prompt: wanted }) {
        const choice = choices.find(({ name }) => name === wanted);
        if (!choice) {
          throw new Error(
            `The stored night has a trial of the prompt "${wanted}", but not the prompt itself.`,
          );
        }
        const { environment, prompt } = choice;
        const series = JSON.stringify([
          phase,
          attempt,
          environment.target.name,
          prompt.id,
          environment.docsHash,
        ]);
        const repetition = (repetitions.get(series) ?? 0) + 1;
        repetitions.set(series, repetition);

        const planned = { environment, prompt, persona: PERSONA, phase, attempt, repetition } as const;
        const result = await pool(() => runPrompt(planned, settings, context));
        onTrial(result);
        if (phase === 'reproduce') trialsBefore.push(result.trial);
        const { outcome, reason, rendering = null } = result.trial;
        const isNotStarted = outcome === 'limited' && reason?.startsWith(NOT_STARTED);
        return { ...withoutNoise(result.trial, environment), rendering, isNotStarted };
      },
    };
  };
  return Object.assign(makeSide, { trialsBefore });
}

/** An import that only the harness cannot resolve, and what follows from it, must not count against docs that recommend it. */
function withoutNoise(trial: StoredTrial, { checker }: Environment): StoredTrial {
  const findings = trial.findings.filter(
    ({ signature, causedBy = signature }) => !isExportedModule(causedBy, checker),
  );
  return { ...trial, findings };
}
