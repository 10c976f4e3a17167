import { isDeepStrictEqual } from 'node:util';
import type { Claim } from './claim.ts';
import type { JudgedVariation } from './scripts/judge-variations.ts';

export type Level = 0 | 1 | 2 | 3 | 4 | 5;

export const LEVEL_NAMES = [
  'not reproducible',
  'not reproduced, but not as expected either',
  'reproduced only some of the time',
  'reproduced',
  'reproduced, with a cause cited',
  'reproduced, with a cause cited and a fix validated',
] as const;

interface Evidence {
  readonly claim: Claim;
  readonly variations: readonly JudgedVariation[];
  readonly hasCause: boolean;
  readonly isFixed: boolean;
}

/** Null when no script showed the bug and the report's own steps were not measured. */
export function decideLevel({ claim, variations, hasCause, isFixed }: Evidence): Level | null {
  const counted = variations.filter(({ standing }) => standing === 'counted');
  if (counted.some(isSteady)) {
    if (!hasCause) return 3;
    return isFixed ? 5 : 4;
  }
  if (counted.some(({ runs }) => runs.some(({ shows }) => shows === 'actual'))) return 2;
  // Another input that works says nothing against the report.
  const own = counted.find(({ followsReport }) => followsReport);
  if (!own) return null;
  const isClean = isAlwaysRight(own) && !own.runs.some(({ hasActual }) => hasActual);
  return isClean && isDeepStrictEqual(own.expected, claim.expected) ? 0 : 1;
}

export function isSteady({ standing, gate }: JudgedVariation): boolean {
  return standing === 'counted' && gate === 'reproduced';
}

export function isAlwaysRight({ runs }: JudgedVariation): boolean {
  return runs.every(({ shows }) => shows === 'expected');
}
