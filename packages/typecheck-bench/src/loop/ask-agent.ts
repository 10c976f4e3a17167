import { createHash } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { runTrial, type Agent, type TrialKey, type TrialResult } from '@vibegate/agents';
import type { Budget } from '@vibegate/runner/internal';
import { withRun, type Run } from '@vibegate/runs';
import type { Tree } from '@vibegate/runs/internal';
import { z } from 'zod';
import type { Strategy } from '../context/choose-context.ts';
import { writeLinks } from '../load/links.ts';
import type { OpenTask } from '../load/open-task.ts';
import { writeTree } from '../load/task-files.ts';
import type { BenchSettings } from '../settings.ts';

export interface AgentContext {
  readonly agent: Agent;
  readonly budget: Budget;
  /** A step that completed in this round is not run again. */
  readonly round: string;
}

interface StepRequest {
  readonly open: OpenTask;
  readonly strategy: Strategy;
  readonly repetition: number;
  readonly step: number;
  /** The whole project as it stands. */
  readonly project: Tree;
  readonly given: Tree;
  readonly wording: string;
}

const amount = z.number().nullable();
const answer = z.object({
  run: z.string(),
  outcome: z.enum(['completed', 'errored', 'limited']),
  reason: z.string().nullable(),
  model: z.string().nullable(),
  usage: z
    .object({ inputTokens: amount, cachedInputTokens: amount, outputTokens: amount, cost: amount })
    .nullable(),
  agentMs: amount,
  sandboxed: z.boolean(),
  transcript: z.string(),
  /** To the workspace, whose files may be excerpts. Null is a deleted file. */
  changes: z.record(z.string(), z.string().nullable()),
});

export type Answer = z.infer<typeof answer>;

/** One fresh agent, in a workspace that holds only what it is given. A cap that keeps it from starting is the string. */
export async function askAgent(
  request: StepRequest,
  { runsFolder, timeoutMs, callsPerStep, sandbox: { mode } }: BenchSettings,
  { agent, budget, round }: AgentContext,
): Promise<Answer | string> {
  const { open, strategy, repetition, step, project, given, wording } = request;
  const { task, confinement } = open;
  // Recordings are found by this key, so it holds nothing of the machine or the wording.
  const key: TrialKey = {
    role: 'repairer',
    phase: 'bench',
    attempt: step,
    target: task.name,
    prompt: strategy,
    persona: 'none',
    repetition,
    docsHash: hashTree(given),
  };
  const isWhole = strategy === 'baseline';
  const options = {
    root: runsFolder,
    kind: 'bench',
    label: `${task.name}/${strategy} step ${step}`,
    sandbox: isWhole ? confinement.forProject : confinement.forExcerpts,
    identity: {
      key: JSON.stringify([round, key, hashTree(project), agent.name, agent.fingerprint]),
      reuse(stored: unknown): Answer | undefined {
        const { data } = answer.safeParse(stored);
        return data?.outcome === 'completed' && (data.sandboxed || mode !== 'required') ? data : undefined;
      },
    },
  };

  // Outside the run, where a long wait for money would count as being stuck in setup.
  using ticket = await budget.admit();
  return await withRun<Answer | string>(options, async (run) => {
    if (ticket.refusal !== null) return ticket.refusal;
    writeTree(run.workspace, given);
    if (isWhole) writeLinks(run.workspace, confinement.links);
    const started = performance.now();
    const result = await ticket.spend((maxCost) =>
      runTrial(agent, { key, task: wording, run, timeoutMs, maxCost, maxCalls: callsPerStep }),
    );
    return {
      run: run.id,
      outcome: result.outcome,
      reason: result.reason,
      model: result.model ?? null,
      usage: result.usage ?? null,
      agentMs: agent.isReplay ? null : Math.round(performance.now() - started),
      sandboxed: result.isSandboxed ?? false,
      transcript: result.transcript,
      changes: readChanges(run, given, result),
    };
  });
}

function readChanges({ workspace }: Run, given: Tree, { files }: TrialResult): Answer['changes'] {
  const isDeleted = (path: string): boolean => {
    try {
      return !lstatSync(join(workspace, path)).isFile();
    } catch {
      return true;
    }
  };
  return { ...Object.fromEntries([...given.keys()].filter(isDeleted).map((path) => [path, null])), ...files };
}

function hashTree(tree: Tree): string {
  const hash = createHash('sha256');
  for (const [path, content] of [...tree].toSorted(([one], [other]) => (one < other ? -1 : 1))) {
    hash.update(`${path}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex').slice(0, 12);
}
