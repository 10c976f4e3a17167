import type { GuideEdit } from '@vibegate/results';
import { ScriptError } from '@vibegate/runner';
import { CAUSES } from '../diagnosis/causes.ts';
import type { Draft, GuideSource } from '../guide/guide-source.ts';
import { Halt } from '../halt.ts';
import type { Crew } from '../roles/crew.ts';
import { proposeEdit } from '../roles/tuner.ts';
import { refuseGuide, refuseSize } from './check-edit.ts';
import type { Aim } from './choose-aim.ts';
import { gateEdit, type GateRequest } from './gate-edit.ts';

interface EditRequest extends Pick<GateRequest, 'task' | 'iteration' | 'watched'> {
  readonly source: GuideSource;
  readonly draft: Draft;
  readonly guide: string;
  readonly aim: Aim;
  readonly failed: readonly GuideEdit[];
}

export interface TriedEdit {
  readonly edit: GuideEdit;
  /** With the edit if it was kept, and otherwise as it was. */
  readonly draft: Draft;
  /** What stopped the gate. */
  readonly halt?: Halt;
}

/** A tuner proposes, code checks the proposal, and the gate decides. */
export async function tryEdit(crew: Crew, request: EditRequest): Promise<TriedEdit> {
  const { source, draft, guide, aim, task, iteration } = request;
  const proposal = await proposeEdit(crew, request, { phase: 'iteration', iteration, task: task.id });
  const described = {
    cause: aim.cause,
    aimedAt: aim.signatures,
    reason: proposal.reason || `The tuner gave no reason. It was asked to ${CAUSES[aim.cause].remedy}.`,
    diff: source.diff(draft, proposal.draft),
    gate: [],
    scores: { before: [], after: [] },
  };
  const refused = (judgement: string): TriedEdit => ({
    edit: { ...described, outcome: 'refused', judgement },
    draft,
  });

  try {
    const changes = Object.entries(draft).map(
      ([name, text]) => [text, proposal.draft[name] ?? text] as const,
    );
    const tooLarge = refuseSize(changes, crew.settings);
    if (tooLarge !== undefined) return refused(tooLarge);
    const after = described.diff === '' ? guide : await source.render(proposal.draft);
    const refusal = refuseGuide(guide, after, crew.settings);
    if (refusal !== undefined) return refused(refusal);

    crew.context.log(`  Gating an edit aimed at ${aim.signatures.join(', ')}`);
    const gated = await gateEdit(crew, {
      ...request,
      guides: { before: guide, after },
      signatures: aim.signatures,
    });
    return { edit: { ...described, ...gated }, draft: gated.outcome === 'kept' ? proposal.draft : draft };
  } catch (error) {
    if (error instanceof ScriptError) return refused(error.message);
    if (!(error instanceof Halt)) throw error;
    const judgement = `The gate did not finish, because ${error.message}.`;
    return { edit: { ...described, outcome: 'untested', judgement }, draft, halt: error };
  }
}
