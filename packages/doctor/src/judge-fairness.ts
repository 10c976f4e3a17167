import type { FairnessProblem } from '@vibegate/runner';
import { failed, warning, type Result } from './check.ts';

/** What a night would refuse has failed, and what it would tolerate is a warning. Undefined when there is no problem. */
export function judgeFairness(problems: readonly FairnessProblem[], advice: string): Result | undefined {
  if (problems.length === 0) return undefined;
  const message = [...problems.map(({ problem }) => asSentence(problem)), advice].join('\n');
  return problems.some(({ isRefused }) => isRefused) ? failed(message) : warning(message);
}

/** A problem may start with a target's name, or end with what a command printed. Both stay as they are. */
function asSentence(problem: string): string {
  const text = problem.replace(/^the /, 'The ');
  return /\n|\.$/.test(text) ? text : `${text}.`;
}
