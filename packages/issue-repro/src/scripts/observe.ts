import { unescape } from 'node:querystring';
import { isDeepStrictEqual, stripVTControlCharacters } from 'node:util';
import type { CommandResult } from '@vibegate/runs';
import { ABSENT, isAboutSilence, NO_EXIT, NO_REPLY, type Comparison, type Value } from '../claim.ts';
import type { Exchange } from './recording-proxy.ts';

/** Which of the variation's two values a run showed, or why it showed nothing. */
export type Reading =
  | { readonly shows: 'expected' | 'actual' | 'other'; readonly observed: Value }
  | { readonly shows: 'nothing'; readonly reason: string };

// Around an uncaught error, Node and Python print source lines and line numbers, which are not the project's output.
const TRACE =
  /^(.*:\d+\n.*\n\s*\^+| {2}File ".*", line \d+.*(\n {4}.*)*| +at .*(:\d+\)?|\(<anonymous>\)|\(index \d+\))( \{)?|Node\.js v[\d.]+)$\n?/gm;

export function observeReply(comparison: Comparison, exchange: Exchange | undefined): Reading {
  if (!exchange) return nothing('it made no request to SERVICE_URL');
  const { observe } = comparison;
  const { status, ending, headers, body } = exchange;
  const name = observe.slice(observe.indexOf(':') + 1);
  // To someone who says that it hangs or crashes, half a reply is none.
  if (status === null || (ending !== 'answered' && isAboutSilence(comparison))) {
    return observe === 'status' && ending !== null
      ? compare(comparison, NO_REPLY)
      : nothing('its request got no reply');
  }
  if (observe === 'status') return compare(comparison, status);
  if (observe.startsWith('header:')) {
    return compare(comparison, Object.hasOwn(headers, name) ? [headers[name]].flat().join(', ') : ABSENT);
  }
  if (body === null) return nothing("the reply's body could not be read");
  if (observe === 'body') return search(comparison, body);
  try {
    return compare(comparison, follow(JSON.parse(body.trim()) as Value, name === '$' ? [] : name.split('.')));
  } catch {
    return nothing("the reply's body is not JSON");
  }
}

export function observeCommand(comparison: Comparison, { outcome, reason, output }: CommandResult): Reading {
  if (comparison.observe === 'exit' && isAboutSilence(comparison) && reason?.startsWith('it ran for more')) {
    return compare(comparison, NO_EXIT);
  }
  const status =
    outcome === 'completed' ? 0 : Number(/^it exited with status (\d+)$/.exec(reason ?? '')?.[1]);
  // It hit a limit, was killed or lacks a program.
  if (Number.isNaN(status)) return nothing(reason ?? outcome);
  return comparison.observe === 'exit'
    ? compare(comparison, status)
    : search(comparison, stripVTControlCharacters(output).replaceAll(TRACE, ''));
}

/** A `*` in the pattern stands for one part of the path or one value. A request may have more parameters. */
export function matchesRequest(pattern: string, request: string): boolean {
  const [wanted, got] = [parseRequest(pattern), parseRequest(request)];
  return (
    wanted.parts.length === got.parts.length &&
    wanted.parts.every((part, index) => part === '*' || part === got.parts[index]) &&
    [...wanted.query].every(([name, text]) =>
      text === '*'
        ? got.query.has(name)
        : isDeepStrictEqual(got.query.getAll(name), wanted.query.getAll(name)),
    )
  );
}

export function nothing(reason: string): Reading {
  return { shows: 'nothing', reason };
}

function parseRequest(line: string): { parts: string[]; query: URLSearchParams } {
  const [, method = '', path = '', query = ''] = /^(\S+) ([^?]*)(.*)$/.exec(line) ?? [];
  return {
    parts: [method, ...path.split('/').map((part) => unescape(part))],
    query: new URLSearchParams(query),
  };
}

function follow(value: Value, [step, ...rest]: readonly string[]): Value {
  if (step === undefined) return value;
  if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return ABSENT;
  return follow(Reflect.get(value, step) as Value, rest);
}

function compare({ expected, actual }: Comparison, observed: Value): Reading {
  if (isDeepStrictEqual(expected, observed)) return { shows: 'expected', observed };
  return { shows: isDeepStrictEqual(actual, observed) ? 'actual' : 'other', observed };
}

/** Text that holds both values shows neither, unless one is only a part of the other. */
function search(comparison: Comparison, text: string): Reading {
  const observed = text.replaceAll('\r\n', '\n').trim();
  const [expected, actual] = [String(comparison.expected), String(comparison.actual)];
  const holds = (piece: string, other: string): boolean => {
    if (piece === '') return observed === '';
    return asWhole(piece).test(
      other !== piece && other.includes(piece) ? observed.replaceAll(asWhole(other), '\0') : observed,
    );
  };
  const [hasExpected, hasActual] = [holds(expected, actual), holds(actual, expected)];
  if (hasExpected === hasActual) return { shows: 'other', observed };
  return { shows: hasExpected ? 'expected' : 'actual', observed };
}

/** 5 is not found in 15, -5, 0.5 or 5.1, nor "valid" in "invalid". */
function asWhole(piece: string): RegExp {
  const before = /^\d/.test(piece) ? String.raw`(?<![\w-]|\d\.)` : String.raw`(?<!\w)`;
  const after = /\d$/.test(piece) ? String.raw`(?!\w|\.\d)` : String.raw`(?!\w)`;
  const literal = piece.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`${/^\w/.test(piece) ? before : ''}${literal}${/\w$/.test(piece) ? after : ''}`, 'g');
}
