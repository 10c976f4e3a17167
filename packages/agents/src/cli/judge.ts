import type { CommandResult } from '@vibegate/runs';
import type { AgentResult } from '../agent.ts';
import { lastWords } from './last-words.ts';
import type { StreamState } from './watch-stream.ts';

export type Judgement = Pick<AgentResult, 'outcome' | 'reason' | 'outage'>;

export interface Exit extends Pick<CommandResult, 'outcome' | 'reason'> {
  readonly isTimedOut: boolean;
}

const STATUS = /\b(?:status(?: ?code)?|code|HTTP|API Error)\W{1,4}([45]\d\d)\b/i;
const OUTAGE =
  /rate.?limit|too many requests|overloaded|at capacity|high demand|resource.exhausted|service unavailable|\[unavailable\]|internal server error|bad gateway|timed out|connection (?:refused|reset|error|failed|closed)|(?:unable to|cannot) connect|stream disconnected|error sending request|fetch failed|socket hang up|\bE(?:CONNREFUSED|CONNRESET|TIMEDOUT|AI_AGAIN)\b/i;
/** OpenAI answers 429 when the account has no money left, which no pause mends. */
const NO_CREDIT = /insufficient_quota|credit balance/i;

/** The events decide. The exit status matters only when they have no ending, since it can mislead. */
export function judge({ ending, failedRequest, noise }: Readonly<StreamState>, exit: Exit): Judgement {
  // Limits on output and disk hold whatever the events say. Time that ran out after the last event does not count.
  if (exit.outcome === 'limited' && !exit.isTimedOut) return { outcome: 'limited', reason: exit.reason };
  if (ending?.outcome === 'completed') return { outcome: 'completed', reason: null };
  if (ending?.outcome === 'limited') return ending;
  if (ending?.isStillRetrying) return outage(lastWords(ending.message));
  if (ending) return failure(lastWords(ending.message), ending.status);
  // Time that ran out while it waited for the endpoint says nothing about the agent.
  if (exit.outcome === 'limited') {
    return failedRequest === null
      ? { outcome: 'limited', reason: exit.reason }
      : outage(lastWords(failedRequest));
  }
  const said = lastWords(noise);
  return failure(`${exit.reason ?? 'it exited'} with no final event${said && `: ${said}`}`);
}

function outage(text: string): Judgement {
  return NO_CREDIT.test(text)
    ? { outcome: 'errored', reason: `the account is out of credit: ${text}` }
    : { outcome: 'errored', reason: `the endpoint was busy or down: ${text}`, outage: text };
}

function failure(message: string, reportedStatus?: number): Judgement {
  const stated = STATUS.exec(message)?.[1];
  const status = reportedStatus ?? (stated === undefined ? undefined : Number(stated));
  const text =
    status === undefined || message.includes(String(status)) ? message : `${message} (status ${status})`;
  const isOutage =
    status === undefined ? OUTAGE.test(text) : status === 408 || status === 429 || status >= 500;
  if (isOutage) return outage(text);
  if (status === 401 || status === 403) {
    return { outcome: 'errored', reason: `the endpoint refused the key: ${text}` };
  }
  if (status === 404) return { outcome: 'errored', reason: `the model or the base URL is unknown: ${text}` };
  return { outcome: 'errored', reason: text };
}
