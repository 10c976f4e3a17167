import { createPool } from '@vibegate/runs/internal';
import type { Side } from '@vibegate/validation-gate';
import type { Source } from '../settings.ts';
import type { Variation } from './read-variations.ts';
import { runScript, type ScriptContext, type ScriptRun } from './run-script.ts';

export interface ScriptSide extends Side {
  /** Every run so far, by the variation's index. */
  readonly runs: readonly (readonly ScriptRun[])[];
}

/** To the gate, a variation is a prompt with one signature. */
export function caseOf(index: number): { signature: string; prompts: string[] } {
  return { signature: `test:variation-${index + 1}`, prompts: [`variation-${index + 1}`] };
}

export function scriptSide(
  context: ScriptContext,
  variations: readonly Variation[],
  source: Source,
  isWrong: (run: ScriptRun) => boolean,
): ScriptSide {
  const pool = createPool(context.settings.concurrency);
  const runs = variations.map((): ScriptRun[] => []);
  return {
    runs,
    conditions: { commit: source.commit },
    async runTrial({ prompt }) {
      const index = variations.findIndex((_, each) => caseOf(each).prompts.includes(prompt));
      const variation = variations[index];
      if (!variation) throw new Error(`The gate asked for ${prompt}, which is not a variation.`);
      const run = await pool(() => runScript(context, variation, source));
      runs[index]?.push(run);
      if (run.shows === 'nothing') return { id: run.run, outcome: 'errored', findings: [] };
      const findings = isWrong(run)
        ? [{ signature: caseOf(index).signature, message: JSON.stringify(run.observed) }]
        : [];
      return { id: run.run, outcome: 'completed', findings };
    },
  };
}
