import type { RubricDeduction, RubricScore } from '@vibegate/scorer';

/** Anything that costs a builder points or keeps it from passing. */
export interface Fault extends Omit<RubricDeduction, 'rule'> {
  readonly rule: RubricDeduction['rule'] | 'compiler-error' | 'masked' | 'zeroed';
}

const ZEROED = { empty: 'It wrote no code in the entry file.', 'no-library': 'It did not use the library.' };

export function faultsOf({ deductions, errors, zeroed, masked }: RubricScore): Fault[] {
  const whole = { file: '', line: 0, evidence: '', component: null, prop: null, source: 'rules' } as const;
  if (zeroed !== null) {
    return [
      { ...whole, rule: 'zeroed', points: 100, signature: `rubric:${zeroed}`, message: ZEROED[zeroed] },
    ];
  }
  const hidden = `A cast, \`any\`, a comment or a style sheet that cannot be read hides its errors on: ${masked.join(', ').replace('*', 'everything')}.`;
  // A failed import masks its components, and is a fault already.
  const isExplained = errors.length > 0 || deductions.some(({ rule }) => rule === 'wrong-import');
  return [
    ...deductions,
    ...errors.map(({ file, line, evidence, signature, message, about }): Fault => ({
      ...whole,
      rule: 'compiler-error',
      points: 0,
      file,
      line,
      evidence,
      signature,
      message,
      component: about?.name ?? null,
    })),
    ...(masked.length > 0 && !isExplained
      ? [{ ...whole, rule: 'masked', points: 0, signature: 'rubric:masked', message: hidden } as const]
      : []),
  ];
}
