import type { GuideEdit } from '@vibegate/results';
import { runGate, type Side, type Trial, type Validation } from '@vibegate/validation-gate';
import { faultsOf } from '../diagnosis/faults.ts';
import { hash } from '../hash.ts';
import type { Measured } from '../measure.ts';
import { build, isGraded, type Build } from '../roles/builder.ts';
import type { Crew, Report } from '../roles/crew.ts';
import { evaluate } from '../roles/evaluator.ts';
import type { Task } from '../settings.ts';

export interface GateRequest {
  readonly task: Task;
  readonly iteration: number;
  readonly guides: { readonly before: string; readonly after: string };
  readonly signatures: readonly string[];
  /** The rounds in which the earlier tasks passed. */
  readonly watched: readonly Measured[];
  /** The builders that the edit was made for. They were picked for their faults, so the gate draws its own. */
  readonly builds: readonly Build[];
}

export type Gated = Pick<GuideEdit, 'outcome' | 'judgement' | 'gate' | 'scores'>;

/** Asks the gate whether the edit holds. Both sides get an evaluator only if the rules cannot see all that it aims at. */
export async function gateEdit(crew: Crew, request: GateRequest): Promise<Gated> {
  const { task, iteration, guides, signatures, watched, builds } = request;
  const { environment, settings, context } = crew;
  const faults = builds.flatMap(({ graded }) => faultsOf(graded));
  const needsEvaluator = signatures.some(
    (signature) => !faults.some((each) => each.signature === signature && each.source === 'rules'),
  );
  const failed: Report[] = [];
  const scores = { before: [] as number[], after: [] as number[] };

  const side = (phase: 'before' | 'after'): Side => ({
    conditions: {
      agent: context.agent.name,
      ...environment.grading,
      docs: environment.docsHash,
      guide: hash(guides[phase]),
    },
    async runTrial({ prompt, repetition }) {
      const own = settings.tasks.find(({ id }) => id === prompt) ?? task;
      const place = { phase, iteration, task: own.id };
      const report = await build(crew, { task: own, guide: guides[phase], place, repetition });
      if (!isGraded(report) || report.graded.zeroed === 'empty') failed.push(report);
      if (!isGraded(report)) return { id: report.run, outcome: report.outcome, findings: [] };
      const [judged = report] = needsEvaluator
        ? await evaluate(crew, [report], { task: own, place, group: repetition - 1 })
        : [];
      if (own === task) scores[phase][repetition] = judged.graded.score;
      return toTrial(judged);
    },
  });

  const results = await runGate({
    cases: signatures.map((signature) => ({ signature, prompts: [task.id] })),
    before: side('before'),
    after: side('after'),
    touches: ['guide'],
    watch: watched.map(({ round, builds: passed }) => ({
      prompt: round.task,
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
