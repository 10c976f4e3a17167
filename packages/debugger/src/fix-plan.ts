import type { Reproduction } from '@vibegate/validation-gate';
import { groupBy, subjectOf } from './failures.ts';
import type { Gated } from './gated.ts';

/** One change, and so one pull request: a component's docs, or a target's set-up. */
export interface FixPlan {
  /** Safe in a branch name. */
  readonly id: string;
  readonly kind: 'docs' | 'setup';
  /** For the commit and the pull request. It holds no compiler or model text beyond a name. */
  readonly title: string;
  readonly target: string;
  readonly failures: readonly Gated<Reproduction>[];
}

export function planFixes(gated: readonly Gated<Reproduction>[]): FixPlan[] {
  const fixable = gated.filter(
    ({ failure, gate }) => gate.verdict === 'reproduced' && ['docs', 'setup'].includes(failure.class),
  );
  const groups = groupBy(fixable, (each) => describe(each).id);
  return [...groups.values()].flatMap((failures) =>
    failures[0] ? [{ ...describe(failures[0]), failures }] : [],
  );
}

function describe({ failure }: Gated<Reproduction>): Omit<FixPlan, 'failures'> {
  const { target } = failure;
  if (failure.class === 'setup') {
    return {
      id: `setup-${target}`,
      kind: 'setup',
      title: `Give ${target} the same guidance as the other targets`,
      target,
    };
  }
  const name = subjectOf(failure).replaceAll(/[^\w.]/g, '_');
  return {
    id: `docs-${name.replaceAll('.', '-')}`,
    kind: 'docs',
    title: `Make the ${name} docs agree with the types`,
    target,
  };
}
