import type { FairnessProblem } from '@vibegate/runner';
import { failed, warning, type Result } from './check.ts';

/** What a night would refuse has failed, and what it would tolerate is a warning. Undefined when there is no problem. */
export function judgeFairness(problems: readonly FairnessProblem[], advice: string): Result | undefined {
  if (problems.length === 0) return undefined;
  const message = [...problems.map(({ problem }) => problem.replace(/^the /, 'The ')), advice].join('\n');
  return problems.some(({ isRefused }) => isRefused) ? failed(message) : warning(message);
}
