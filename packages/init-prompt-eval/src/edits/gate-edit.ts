import type { GuideEdit } from '@vibegate/results';
import { runGate, type Side, type Trial, type Validation } from '@vibegate/validation-gate';
import { faultsOf } from '../diagnosis/faults.ts';
import { settleAll } from '../halt.ts';
import { hash } from '../hash.ts';
import type { Measured } from '../measure.ts';
import { build, isGraded, type Build } from '../roles/builder.ts';
import type { Crew, Report } from '../roles/crew.ts';
import { evaluate } from '../roles/evaluator.ts';
import type { Task } from '../settings.ts';
import { inBatches } from './in-batches.ts';

export interface GateRequest {
  readonly task: Task;
  readonly iteration: number;
  readonly guides: { readonly before: string; readonly after: string };
  readonly signatures: readonly string[];
  /** The rounds in which the other tasks passed. */
  readonly watched: readonly Measured[];
}

export type Gated = Pick<GuideEdit, 'outcome' | 'judgement' | 'gate' | 'scores'>;

/** Asks the gate whether the edit holds. It draws builders of its own, since the iteration's were picked for their faults. */
export async function gateEdit(crew: Crew, request: GateRequest): Promise<Gated> {
  const { task, iteration, guides, signatures, watched } = request;
  const { environment, settings, context } = crew;
  const failed: Report[] = [];
  const scores = { before: [] as number[], after: [] as number[] };

  const side = (phase: 'before' | 'after'): Side => {
    const trialsOf = async (own: Task, repetitions: readonly number[]): Promise<Trial[]> => {
      const place = { phase, iteration, task: own.id, gating: task.id };
      const reports = await settleAll(
        repetitions.map((repetition) => build(crew, { task: own, guide: guides[phase], place, repetition })),
      );
      const builds = await evaluate(crew, reports.filter(isGraded), {
        task: own,
        place,
        group: repetitions[0],
      });
      return reports.map((report, index) => {
        const judged = builds.find(({ run }) => run === report.run);
        if (!judged || judged.graded.zeroed === 'empty') failed.push(report);
        if (judged && own === task) scores[phase][repetitions[index] ?? 0] = judged.graded.score;
        return judged ? toTrial(judged) : { id: report.run, outcome: report.outcome, findings: [] };
      });
    };
    // One evaluator reads as many answers as in an iteration, so that the scores mean the same.
    const draws = new Map(
      settings.tasks.map((own) => [
        own.id,
        inBatches(settings.builders, (repetitions: readonly number[]) => trialsOf(own, repetitions)),
      ]),
    );
    return {
      conditions: {
        agent: context.agent.name,
        ...environment.grading,
        docs: environment.docsHash,
        guide: hash(guides[phase]),
      },
      runTrial: ({ prompt, repetition }) =>
        draws.get(prompt)?.(repetition) ?? Promise.reject(new Error(`There is no task ${prompt}.`)),
    };
  };

  const results = await runGate({
    cases: signatures.map((signature) => ({ signature, prompts: [task.id] })),
    before: side('before'),
    after: side('after'),
    touches: ['guide'],
    watch: watched.map(({ round, builds: passed }) => ({
      prompt: round.task,
      score: round.mean,
      known: passed.flatMap(({ graded }) => faultsOf(graded).map(({ signature }) => signature)),
    })),
    policy: settings.policy,
  });
  const outage = results.find(({ isOutage }) => isOutage);
  if (outage) {
    throw crew.outage(
      `the gate could not judge an edit for ${task.id} (${outage.reason.replace(/\.$/, '')})`,
      failed,
    );
  }

  // A fault that the fresh builders never made says nothing for or against the edit.
  const tried = results.filter(({ verdict }) => verdict !== 'not-reproduced');
  const against = tried.find(({ verdict }) => verdict !== 'resolved');
  const deciding = against ?? tried[0] ?? results[0];
  return {
    outcome: deciding?.verdict === 'resolved' ? 'kept' : 'reverted',
    judgement: `${deciding?.verdict}: ${deciding?.reason}`,
    gate: results.map(describeResult),
    scores: { before: Object.values(scores.before), after: Object.values(scores.after) },
  };
}

function toTrial({ run, graded }: Build): Trial {
  const { score, zeroed, uses, masked } = graded;
  const findings = faultsOf(graded).map(({ signature, message, component, rule }) => ({
    signature,
    message,
    about: rule === 'compiler-error' && component !== null ? { name: component } : null,
  }));
  return { id: run, outcome: 'completed', findings, isEmpty: zeroed === 'empty', uses, masked, score };
}

function describeResult({
  signature,
  verdict,
  reason,
  before,
  after,
}: Validation): GuideEdit['gate'][number] {
  return {
    signature,
    verdict,
    reason,
    before: before[0]?.summary ?? 'not tried',
    after: after[0]?.summary ?? 'not tried',
  };
}
