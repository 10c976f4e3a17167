import type { Stage } from '@vibegate/runner';
import { reproduce, validate, type Reproduction, type Validation } from '@vibegate/validation-gate';
import type { Diagnosis } from './diagnose.ts';
import { groupBy } from './failures.ts';
import type { Investigation } from './investigation.ts';

/** A failure with the gate's word on it. */
export interface Gated<Gate> {
  readonly failure: Diagnosis;
  readonly gate: Gate;
}

export async function reproduceFailures(
  { main, side }: Investigation,
  failures: readonly Diagnosis[],
): Promise<Gated<Reproduction>[]> {
  const results: Gated<Reproduction>[] = [];
  for (const [target, cases] of groupBy(failures, (failure) => failure.target)) {
    const before = side(main.environment(target), 'reproduce', 1);
    results.push(...pair(cases, await reproduce({ cases, before })));
  }
  return results;
}

export async function validateFailures(
  { side }: Investigation,
  reproduced: readonly Gated<Reproduction>[],
  { fixed, attempt }: { readonly fixed: Stage; readonly attempt: number },
): Promise<Gated<Validation>[]> {
  const results: Gated<Validation>[] = [];
  for (const [target, group] of groupBy(reproduced, ({ failure }) => failure.target)) {
    const after = side(fixed.environment(target), 'validate', attempt);
    const validations = await validate({ reproductions: group.map(({ gate }) => gate), after });
    results.push(
      ...pair(
        group.map(({ failure }) => failure),
        validations,
      ),
    );
  }
  return results;
}

function pair<Gate extends { readonly signature: string }>(
  failures: readonly Diagnosis[],
  gates: readonly Gate[],
): Gated<Gate>[] {
  return failures.flatMap((failure) =>
    gates.filter(({ signature }) => signature === failure.signature).map((gate) => ({ failure, gate })),
  );
}
