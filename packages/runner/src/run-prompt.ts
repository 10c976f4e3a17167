import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTrial, type TrialKey, type TrialResult } from '@vibegate/agents';
import { readTrial, type Prompt, type TrialWithFiles } from '@vibegate/results';
import { withRun, type Run } from '@vibegate/runs';
import type { Budget, Ticket } from './budget.ts';
import type { NightContext } from './context.ts';
import { describeTrial } from './describe-trial.ts';
import type { Environment } from './environment.ts';
import { gradeFiles, sourceFiles } from './grade-files.ts';
import { readLookups } from './lookups/read-lookups.ts';
import type { Persona, RunnerSettings } from './settings.ts';
import { builderTask } from './task.ts';
import { LOOKUPS_FILE } from './trial-records.ts';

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

interface Work extends TrialResult {
  readonly lookups?: readonly string[];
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
      const work = await build(
        { environment, agent, ticket },
        { key: { role: 'builder', ...key }, task, run, timeoutMs },
      );
      onAgentDone?.();
      const files = sourceFiles(work.files);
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
        lookups: work.lookups ?? null,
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

async function build(
  {
    environment,
    agent,
    ticket,
  }: { environment: Environment; agent: TrialContext['agent']; ticket: Ticket | undefined },
  request: { key: TrialKey; task: string; run: Run; timeoutMs: number },
): Promise<Work> {
  if (ticket?.refusal) {
    return { outcome: 'limited', reason: `it was not started: ${ticket.refusal}`, transcript: '', files: {} };
  }
  const { run } = request;
  const findChange = await environment.watch();
  await environment.fillWorkspace(run.workspace);
  const isRecorded = environment.docsCommand !== null && !agent.isReplay;

  const start = (maxCost?: number): Promise<TrialResult> =>
    runTrial(agent, { ...request, guide: environment.target.guide, maxCost });
  const result = await (ticket ? ticket.spend(start) : start());
  const lookups = isRecorded ? saveLookups(run, agent.secrets) : undefined;
  const changed = await findChange({ isConfined: result.isSandboxed === true || agent.isReplay });
  if (changed === undefined) return { ...result, lookups };
  return {
    ...result,
    lookups,
    outcome: 'errored',
    reason: `the shared file ${changed} was changed while it ran`,
  };
}

function saveLookups({ scratch, folder }: Run, secrets: readonly string[] | undefined): string[] {
  const lookups = readLookups(scratch, secrets);
  if (lookups.length > 0) {
    writeFileSync(join(folder, LOOKUPS_FILE), lookups.map((each) => `${JSON.stringify(each)}\n`).join(''));
  }
  return lookups.map(({ args }) => args.join(' '));
}
