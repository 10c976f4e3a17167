import { readTrial, type Prompt, type TrialWithFiles } from '@vibegate/results';
import { withRun } from '@vibegate/runs';
import type { Budget } from './budget.ts';
import type { NightContext } from './context.ts';
import { describeTrial } from './describe-trial.ts';
import type { Environment } from './environment.ts';
import { gradeFiles } from './grade-files.ts';
import { runInEnvironment } from './run-in-environment.ts';
import type { Persona, RunnerSettings } from './settings.ts';
import { builderTask } from './task.ts';

interface TrialRequest {
  readonly environment: Environment;
  readonly prompt: Prompt;
  readonly persona: Persona;
  readonly phase: string;
  readonly attempt: number;
  readonly repetition: number;
}

export interface TrialContext extends Pick<NightContext, 'agent' | 'log'> {
  readonly budget?: Budget;
  /** A trial that completed in this round is not run again. */
  readonly round?: string;
  /** Called when only the grading is left, so that another agent can start. */
  readonly onAgentDone?: () => void;
}

/** One fresh agent does one prompt in a workspace of its own, and what it wrote is checked and scored. */
export async function runPrompt(
  { environment, prompt, persona, phase, attempt, repetition }: TrialRequest,
  { runsFolder, timeoutMs, limits }: RunnerSettings,
  { agent, log, budget, round, onAgentDone }: TrialContext & Partial<NightContext>,
): Promise<TrialWithFiles> {
  const { target, docsHash, grading, sandbox } = environment;
  const key = { phase, attempt, target: target.name, prompt: prompt.id, persona, repetition, docsHash };
  const task = builderTask(environment, prompt, persona, agent);
  const label = `${target.name}/${prompt.id}`;
  const identity =
    round === undefined
      ? undefined
      : {
          key: JSON.stringify([round, key, task, agent.name, agent.fingerprint, grading]),
          reuse: (stored: unknown) => reuse(stored, sandbox.mode === 'required' && !agent.isReplay),
        };

  // Outside the run, where a long wait for money would count as being stuck in setup.
  using ticket = await budget?.admit();
  let isReused = true;
  const result = await withRun(
    { root: runsFolder, kind: phase, label, sandbox, limits, identity },
    async (run) => {
      isReused = false;
      const work = await runInEnvironment(
        { environment, agent, ticket },
        { key: { role: 'builder', ...key }, task, run, timeoutMs, guide: target.guide },
      );
      onAgentDone?.();
      const files = work.code;
      const trial = {
        id: run.id,
        ...key,
        agent: agent.name,
        replayed: agent.isReplay,
        outcome: work.outcome,
        reason: work.reason,
        ...(await gradeFiles(environment, work.outcome, files)),
        commands: work.commands ?? null,
        usage: work.usage ?? null,
        model: work.model ?? null,
        agentVersion: work.version ?? null,
        lookups: work.lookups?.map(({ args }) => args.join(' ')) ?? null,
        sandboxed: work.isSandboxed ?? false,
      };
      // In the form that it is read back in, so that a resumed or merged night is the same to the byte.
      return readTrial({ trial, files }) ?? { trial, files };
    },
  );
  log(
    `  ${result.trial.id}  ${label}: ${describeTrial(result.trial)}${isReused ? ' (from an earlier run)' : ''}`,
  );
  return result;
}

/** The Runner scores an empty answer, so it stands. To the gate it is no measurement, like a crash. */
function reuse(stored: unknown, needsSandbox: boolean): TrialWithFiles | undefined {
  const result = readTrial(stored);
  const isFinished =
    result?.trial.outcome === 'completed' && (result.trial.phase === 'run' || !result.trial.isEmpty);
  return isFinished && (result.trial.sandboxed || !needsSandbox) ? result : undefined;
}
