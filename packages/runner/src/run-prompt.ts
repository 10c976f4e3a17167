import { runTrial } from '@vibegate/agents';
import type { Prompt, StoredTrial, TrialWithFiles } from '@vibegate/results';
import { withRun } from '@vibegate/runs';
import { scoreDimensions } from '@vibegate/scorer';
import type { NightContext } from './context.ts';
import type { Environment } from './environment.ts';
import type { Persona, RunnerSettings } from './settings.ts';
import { builderTask } from './task.ts';

interface PlannedTrial {
  readonly environment: Environment;
  readonly prompt: Prompt;
  readonly persona: Persona;
  readonly phase: string;
  readonly attempt: number;
  readonly repetition: number;
}

// Only these are checked and published: a tsconfig or package.json of the agent's own must not sway its grade.
const SOURCE_FILE = /\.([jt]sx|[cm]?[jt]s|css)$|(?<!(^|\/)(tsconfig[^/]*|package(-lock)?))\.json$/;

/** One fresh agent does one prompt in a workspace of its own, and what it wrote is checked and scored. */
export function runPrompt(
  { environment, prompt, persona, phase, attempt, repetition }: PlannedTrial,
  { runsFolder, timeoutMs }: RunnerSettings,
  { agent, log }: Pick<NightContext, 'agent' | 'log'> & Partial<NightContext>,
): Promise<TrialWithFiles> {
  const { target, docsHash, checker } = environment;
  const key = { phase, attempt, target: target.name, prompt: prompt.id, persona, repetition, docsHash };

  return withRun({ root: runsFolder, kind: phase }, async (run) => {
    await environment.fillWorkspace(run.workspace);
    const task = builderTask(target, prompt, persona);
    const {
      outcome,
      reason,
      files: written,
    } = await runTrial(agent, { key: { role: 'builder', ...key }, task, run, timeoutMs });

    const files = Object.fromEntries(
      Object.entries(written).filter(([path]) => SOURCE_FILE.test(path) && !/(^|\/)\./.test(path)),
    );
    const checked = outcome === 'completed' ? await checker.check(files) : null;
    const trial = {
      id: run.id,
      ...key,
      agent: agent.name,
      replayed: agent.isReplay,
      outcome,
      reason,
      ...(checked ?? { isEmpty: Object.keys(files).length === 0, findings: [], uses: [], masked: [] }),
      scores: checked && { ...scoreDimensions(checked) },
    };
    log(`  ${run.id}  ${target.name}/${prompt.id}: ${describeTrial(trial)}`);
    return { trial, files };
  });
}

export function describeTrial(trial: StoredTrial): string {
  return trial.replayed ? `${describeEnding(trial)} (replayed)` : describeEnding(trial);
}

function describeEnding({ outcome, reason, isEmpty, findings }: StoredTrial): string {
  if (outcome !== 'completed') return `${outcome}, ${reason}`;
  if (isEmpty) return 'wrote no code';
  return [...new Set(findings.map(({ signature }) => signature))].join(', ') || 'no errors';
}
