import { probeSchema, type Probe } from '@vibegate/preview';
import type { Prompt, StoredTrial, TrialWithFiles } from '@vibegate/results';
import { readTrial } from '@vibegate/results/internal';
import { withRun, type Run } from '@vibegate/runs';
import { z } from 'zod';
import type { Budget } from './budget.ts';
import type { NightContext } from './context.ts';
import { describeTrial } from './describe-trial.ts';
import type { Environment } from './environment.ts';
import { assetFiles, gradeFiles, UNGRADED } from './grade-files.ts';
import { readKeptWork, type Answer, type KeptWork } from './kept-work.ts';
import { BrowserOutage } from './open-site.ts';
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
  { runsFolder, timeoutMs, limits, preview }: RunnerSettings,
  { agent, log, budget, round, onAgentDone }: TrialContext & Partial<NightContext>,
): Promise<TrialWithFiles> {
  const { target, docsHash, grading, sandbox, site } = environment;
  const key = { phase, attempt, target: target.name, prompt: prompt.id, persona, repetition, docsHash };
  const task = builderTask(environment, prompt, persona, agent);
  const label = `${target.name}/${prompt.id}`;
  const probe = site && readProbe(prompt);
  const needsSandbox = sandbox.mode === 'required' && !agent.isReplay;
  let kept: KeptWork | undefined;
  const identity =
    round === undefined
      ? undefined
      : {
          key: JSON.stringify([
            round,
            key,
            task,
            agent.name,
            agent.fingerprint,
            grading,
            ...(probe ? [probe] : []),
          ]),
          reuse(stored: unknown) {
            const result = readTrial(stored);
            if (needsSandbox && !result?.trial.sandboxed) return undefined;
            kept = readKeptWork(stored, runsFolder);
            return result && !kept && isFinished(result.trial) ? result : undefined;
          },
        };

  // Outside the run, where a long wait for money would count as being stuck in setup.
  using ticket = await budget?.admit();
  const askAgent = async (run: Run): Promise<Answer> => {
    const work = await runInEnvironment(
      { environment, agent, ticket },
      { key: { role: 'builder', ...key }, task, run, timeoutMs, guide: target.guide },
    );
    const trial = {
      id: run.id,
      ...key,
      agent: agent.name,
      replayed: agent.isReplay,
      outcome: work.outcome,
      reason: work.reason,
      ...UNGRADED,
      commands: work.commands ?? null,
      usage: work.usage ?? null,
      model: work.model ?? null,
      agentVersion: work.version ?? null,
      lookups: work.lookups?.map(({ args }) => args.join(' ')) ?? null,
      sandboxed: work.isSandboxed ?? false,
    };
    return { trial, files: work.code, assets: assetFiles(work.files) };
  };

  let isReused = true;
  let outage: BrowserOutage | undefined;
  const result = await withRun(
    { root: runsFolder, kind: phase, label, sandbox, limits, identity, avoidPorts: preview?.avoidPorts },
    async (run): Promise<TrialWithFiles> => {
      isReused = kept !== undefined;
      if (kept) {
        kept.restoreRecords(run.folder);
        await run.enter('grading');
      }
      const answer = kept?.answer ?? (await askAgent(run));
      onAgentDone?.();
      const { trial: ungraded, files, assets } = answer;
      const render =
        site && (() => site.render({ files: { ...assets, ...files }, entry: target.entry, probe }, run));
      try {
        const trial = { ...ungraded, ...(await gradeFiles(environment, ungraded.outcome, files, render)) };
        // In the form that it is read back in, so that a resumed or merged night is the same to the byte.
        return readTrial({ trial, files }) ?? { trial, files };
      } catch (error) {
        if (!(error instanceof BrowserOutage)) throw error;
        // A run that throws keeps no result.
        outage = error;
        return answer;
      }
    },
  );
  if (outage) throw outage;
  log(
    `  ${result.trial.id}  ${label}: ${describeTrial(result.trial)}${isReused ? ' (from an earlier run)' : ''}`,
  );
  return result;
}

/** The gate's prompts come from a results branch, where anyone may have edited them. */
function readProbe({ id, probe }: Prompt): Probe | undefined {
  const result = probeSchema.optional().safeParse(probe);
  if (result.success) return result.data;
  throw new Error(`The probe of the prompt ${id} is not valid:\n${z.prettifyError(result.error)}`);
}

/** The Runner scores an empty answer, so it stands. To the gate it is no measurement, like a crash. */
function isFinished({ outcome, phase, isEmpty }: StoredTrial): boolean {
  return outcome === 'completed' && (phase === 'run' || !isEmpty);
}
