import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runInEnvironment, type Budget, type Environment, type Lookup } from '@vibegate/runner/internal';
import { withRun } from '@vibegate/runs';
import { createPool, forgetResult } from '@vibegate/runs/internal';
import { z } from 'zod';
import { Halt } from '../halt.ts';
import { hash } from '../hash.ts';
import type { TuneContext, TuneSettings } from '../settings.ts';

/** Which round of which task a job belongs to. No agent is told. */
export interface Place {
  readonly phase: 'start' | 'iteration' | 'before' | 'after' | 'end';
  readonly iteration: number;
  readonly task: string;
  readonly isControl?: boolean;
  /** The task whose edit is being gated. A task can be watched in the same iteration of several others. */
  readonly gating?: string;
}

export interface Job extends Place {
  readonly role: 'builder' | 'evaluator' | 'tuner';
  readonly repetition: number;
  readonly text: string;
  /** More files for the workspace. */
  readonly given: Readonly<Record<string, string>>;
  /** What a recording of it is good for, beside the library and `given`. */
  readonly subject: string;
  readonly guide?: string;
}

export interface Report {
  readonly run: string;
  readonly outcome: 'completed' | 'errored' | 'limited';
  readonly reason: string | null;
  readonly files: Readonly<Record<string, string>>;
  readonly code: Readonly<Record<string, string>>;
  readonly lookups: readonly Lookup[] | null;
}

/** Starts every agent of a tuning, and none twice: a resumed tuning takes the same steps with the reports that it has. */
export interface Crew {
  readonly environment: Environment;
  readonly settings: TuneSettings;
  readonly context: TuneContext;
  do(job: Job): Promise<Report>;
  /** Halts for agents that failed. Only these are run again on resuming, since redoing any other would change the path. */
  outage(reason: string, failed: readonly Pick<Report, 'run'>[]): Halt;
}

const files = z.record(z.string(), z.string());
const report: z.ZodType<Report> = z.object({
  run: z.string(),
  outcome: z.enum(['completed', 'errored', 'limited']),
  reason: z.string().nullable(),
  files,
  code: files,
  lookups: z
    .array(
      z.object({
        args: z.array(z.string()),
        status: z.int().nullable(),
        stdout: z.string(),
        stderr: z.string(),
        isCut: z.boolean(),
      }),
    )
    .nullable(),
});

export function openCrew(
  { environment, settings, context }: Pick<Crew, 'environment' | 'settings' | 'context'>,
  budget: Budget,
  round: string | undefined,
): Crew {
  const { agent } = context;
  const { timeoutMs, limits } = settings;
  const root = join(settings.workFolder, 'runs');
  const pool = createPool(settings.concurrency);

  const start = async (job: Job): Promise<Report> => {
    const { role, phase, iteration: attempt, task: prompt, repetition, text: task, given, guide } = job;
    const target = job.isControl ? 'control' : job.gating === undefined ? 'guide' : `gate-${job.gating}`;
    const docsHash = hash(environment.docsHash, job.subject, Object.entries(given));
    const key = { role, phase, attempt, target, prompt, persona: 'naive', repetition, docsHash };
    const identity =
      round === undefined
        ? undefined
        : { key: JSON.stringify([round, key]), reuse: (stored: unknown) => report.safeParse(stored).data };
    const label = `${prompt}: ${phase}${job.isControl ? ', control' : ''}`;

    using ticket = await budget.admit();
    return await withRun(
      { root, kind: role, label, sandbox: environment.sandbox, limits, identity },
      async (run) => {
        if (ticket.refusal !== null) throw new Halt('capped', ticket.refusal);
        const work = await runInEnvironment(
          { environment, agent, ticket },
          { key, task, run, timeoutMs, given, guide, keepsLookups: role === 'builder' },
        );
        const { outcome, reason, code, lookups = null } = work;
        for (const [path, text] of Object.entries(code)) {
          mkdirSync(dirname(join(run.folder, 'files', path)), { recursive: true });
          writeFileSync(join(run.folder, 'files', path), text);
        }
        return { run: run.id, outcome, reason, files: work.files, code, lookups };
      },
    );
  };

  return {
    environment,
    settings,
    context,
    do: (job) => pool(() => start(job)),
    outage(reason, failed) {
      for (const { run } of failed) forgetResult(root, run);
      return new Halt('outage', reason);
    },
  };
}
