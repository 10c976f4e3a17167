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

const LONGEST_NAME = 80;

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
    const title = `Give ${isPlainName(target) ? target : 'a target'} the same guidance as the other targets`;
    return { id: `setup-${toId(target)}`, kind: 'setup', title, target };
  }
  const name = subjectOf(failure);
  const title = `Make the ${isPlainName(name) ? `${name} ` : ''}docs agree with the types`;
  return { id: `docs-${toId(name)}`, kind: 'docs', title, target };
}

/** One short word that a forge takes for no address and no issue, as it would `www.a.com` or `GH-1`. */
function isPlainName(name: string): boolean {
  return name.length <= LONGEST_NAME && /^\w[\w.-]*$/.test(name) && !/\bwww\.|\bgh-\d/i.test(name);
}

function toId(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .replaceAll('.', '-')
    .replaceAll(/[^\w-]/g, '_');
}
