import { z } from 'zod';
import { didYouMean, findClosest } from '../cli/suggest.ts';

type Issue = z.core.$ZodIssue;

const MOST_SHOWN = 20;

/** For zod's `error` option: its own message, with the key or the value that was probably meant. */
export function suggestInIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject) {
    const known = Object.keys(issue.inst.shape);
    return issue.keys
      .slice(0, MOST_SHOWN)
      .map(
        (key) =>
          `Unrecognized key: "${key}".${didYouMean(key, known) || ` The keys here are: ${known.join(', ')}.`}`,
      )
      .join('\n✖ ');
  }
  if (issue.code === 'invalid_value' && typeof issue.input === 'string') {
    const known = issue.values.map(String);
    return `Expected one of ${known.join(', ')}, but got "${issue.input}".${didYouMean(issue.input, known)}`;
  }
  return undefined;
}

/** Adds what zod leaves out: a mistyped key inside a union, and one that stands where a required key should. */
export function describeIssues({ issues }: z.ZodError, input: unknown): string {
  const explained = issues
    .slice(0, MOST_SHOWN)
    .flatMap((issue) => [...keysInUnion(issue), withLookAlike(issue, input)]);
  const rest = issues.length > MOST_SHOWN ? `\nThere are ${issues.length - MOST_SHOWN} more.` : '';
  return z.prettifyError({ issues: explained }) + rest;
}

function keysInUnion(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [];
  const [bestFit = []] = issue.errors
    .filter((errors) => errors.some(({ code }) => code === 'unrecognized_keys'))
    .toSorted((left, right) => countFaults(left) - countFaults(right));
  return bestFit
    .filter(({ code }) => code === 'unrecognized_keys')
    .map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] }));
}

function countFaults(issues: readonly Issue[]): number {
  return issues.flatMap((issue) => (issue.code === 'unrecognized_keys' ? issue.keys : '')).length;
}

function withLookAlike(issue: Issue, input: unknown): Issue {
  const key = issue.path.at(-1);
  const parent = issue.path.slice(0, -1).reduce((value, step) => Object(value)[step], input);
  if (typeof key !== 'string' || typeof parent !== 'object' || parent === null || key in parent) return issue;
  const typed = findClosest(key, Object.keys(parent));
  if (typed === undefined) return issue;
  return { ...issue, message: `Expected "${key}", but found only "${typed}". Did you mean "${key}"?` };
}
