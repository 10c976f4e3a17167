import { vi } from 'vitest';
import type { Side, Trial } from '../index.ts';

export const signature = 'missing-prop:Toast.type';
export const showing = (...signatures: string[]) => ({
  findings: signatures.map((each) => ({ signature: each, message: `The compiler reported ${each}.` })),
});
export const error = showing(signature);
export const clean = {};
export const crashed = { outcome: 'errored' } as const;

let nextId = 0;

/** Each prompt's trials are scripted in order, and the last one repeats for as long as the gate asks. */
export function scriptedSide(
  byPrompt: Record<string, Partial<Trial>[]>,
  conditions: Side['conditions'] = { agent: 'scripted' },
) {
  const runTrial = vi.fn<Side['runTrial']>(async ({ prompt, repetition }) => {
    const script = byPrompt[prompt];
    if (!script) throw new Error(`The prompt ${prompt} has no script.`);
    const scripted = script[repetition - 1] ?? script.at(-1);
    return { id: `trial-${nextId++}`, outcome: 'completed', findings: [], uses: ['Toast'], ...scripted };
  });
  const repetitions = (wanted: string) =>
    runTrial.mock.calls.flatMap(([{ prompt, repetition }]) => (prompt === wanted ? repetition : []));
  return { conditions, runTrial, repetitions };
}
