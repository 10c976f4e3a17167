import { z } from 'zod';

export type Value = z.infer<ReturnType<typeof z.json>>;

/** What is looked at, and the right and the wrong value for it. */
export interface Comparison {
  /** `status`, `header:NAME`, `json:PATH` or `body` of a service, and otherwise `output` or `exit`. */
  readonly observe: string;
  readonly expected: Value;
  readonly actual: Value;
}

/** What the report says, as fixed before any agent has seen the project. */
export interface Claim extends Comparison {
  /** Such as `GET /tools?page=3`. Null without a service, or when the report names no request. */
  readonly request: string | null;
}

export const ABSENT = '(absent)';
export const NO_REPLY = '(no reply)';
export const NO_ERROR = 'no error';
export const NO_EXIT = '(no exit)';

export const value = z.json('Expected a value');

export const requestPattern = z
  .string()
  .transform((text) =>
    text
      .trim()
      .replace(/^(\w+)\s+(?:https?:\/\/[^/]+)?/, (_, method: string) => `${method.toUpperCase()} `)
      .replace(/ HTTP\/[\d.]+$/, '')
      // A route's placeholder, which no real request has.
      .replaceAll(/(?<=[/=])(:[a-z_]+|\{\w+\}|<\w+>)(?=$|[/?&])/gi, '*'),
  )
  .refine(
    (text) => /^[A-Z]+ \/.*$/.test(text),
    'Expected a method and a path, such as "GET /users/*?full=1"',
  );

/** Gives one spelling to each thing, so that two can be compared. Throws if it is not a thing that this project has. */
export function normalizeComparison(
  { observe, expected, actual }: Comparison,
  hasService: boolean,
): Comparison {
  const [, word = '', argument = ''] = /^([^:]*):?(.*)$/s.exec(observe) ?? [];
  const kind = word
    .trim()
    .toLowerCase()
    .replace(/^http[ _-]?|(?<=exit)[ _-]?(status|code)$/g, '');
  const name = kind === 'json' ? normalizePath(argument) : argument.trim().toLowerCase();
  const forms = hasService ? ['status', 'header:NAME', 'json:PATH', 'body'] : ['output', 'exit'];
  const isKnown = forms.some((form) => form.split(':')[0] === kind && form.includes(':') === (name !== ''));
  if (!isKnown) {
    throw new Error(
      `Expected "observe" to be one of ${forms.join(', ')}, but got ${JSON.stringify(observe)}.`,
    );
  }
  return {
    observe: name === '' ? kind : `${kind}:${name}`,
    expected: normalizeValue(kind, expected),
    actual: normalizeValue(kind, actual),
  };
}

/** Whether the comparison is about a reply or an exit that never comes, which only waiting can show. */
export function isAboutSilence({ expected, actual }: Comparison): boolean {
  return [expected, actual].some((each) => each === NO_REPLY || each === NO_EXIT);
}

function normalizePath(path: string): string {
  const steps = path
    .trim()
    .replace(/^\$(?=$|[.[])/, '')
    .split(/[.[\]]/);
  return steps.filter((step) => step !== '').join('.') || '$';
}

function normalizeValue(kind: string, given: Value): Value {
  if (kind === 'json') return given;
  if (kind === 'header' && given === null) return ABSENT;
  const text = typeof given === 'string' ? given.trim() : JSON.stringify(given);
  if ((kind !== 'status' && kind !== 'exit') || text === (kind === 'exit' ? NO_EXIT : NO_REPLY)) return text;
  // As in "404 Not Found".
  const digits = /^\d+(?=$| [a-z' -]+$)/i.exec(text)?.[0];
  if (digits === undefined) {
    throw new Error(`Expected a number for the ${kind}, but got ${JSON.stringify(given)}.`);
  }
  return Number(digits);
}
