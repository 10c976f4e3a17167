import { APICallError } from 'ai';

export interface CallFailure {
  readonly problem: string;
  readonly mayPass: boolean;
  /** How long the endpoint asked to be left alone, or 0. */
  readonly retryAfterMs: number;
}

const MAX_MESSAGE_LENGTH = 1000;

export function readCallFailure(error: unknown, now: number): CallFailure {
  const message = (error instanceof Error ? error.message : String(error)).replaceAll(/\s+/g, ' ');
  // Cut between words, since half a key would not be recognised as one.
  const said =
    message.length > MAX_MESSAGE_LENGTH
      ? `${message.slice(0, message.lastIndexOf(' ', MAX_MESSAGE_LENGTH) + 1)}…`
      : message;
  const call = APICallError.isInstance(error) ? error : undefined;
  const status = call?.statusCode;
  // With no status, or a good one, the connection broke or the reply was damaged.
  const isRefusal = status !== undefined && status >= 300;
  return {
    problem: `${isRefusal ? `the model's endpoint answered ${status}` : 'the model call failed'} (${said})`,
    mayPass: !isRefusal || call?.isRetryable === true,
    retryAfterMs: readRetryAfter(call?.responseHeaders ?? {}, now),
  };
}

function readRetryAfter(headers: Readonly<Record<string, string>>, now: number): number {
  const after = headers['retry-after'] ?? '';
  const readings = [Number(headers['retry-after-ms']), Number(after) * 1000, Date.parse(after) - now];
  return Math.max(0, readings.find((reading) => Number.isFinite(reading)) ?? 0);
}
