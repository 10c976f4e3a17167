import type { Diagnosis } from './diagnose.ts';

/** A failure with the gate's word on it. */
export interface Gated<Gate> {
  readonly failure: Diagnosis;
  readonly gate: Gate;
}
