import { z } from 'zod';
import type { Ending, Parser, Reading } from './driver.ts';
import { figure, optional } from './event-fields.ts';

const stats = z.object({
  total_tokens: figure,
  input_tokens: figure,
  cached: figure,
  models: optional(z.record(z.string(), z.object({ total_tokens: z.number() }))),
});

const geminiEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('init'), model: z.string() }),
  z.object({
    type: z.literal('tool_use'),
    tool_name: z.literal('run_shell_command'),
    parameters: z.object({ command: z.string() }),
  }),
  z.object({ type: z.literal('error'), severity: optional(z.string()), message: z.string() }),
  z.object({
    type: z.literal('result'),
    status: z.string(),
    error: optional(z.object({ message: z.string() })),
    stats: optional(stats),
  }),
]);

const LIMIT = /session turns|loop detected/i;

export function parseGemini(): Parser {
  let lastError: string | undefined;
  let limit: string | undefined;
  let status: number | undefined;
  let ending: Ending | undefined;

  const readEnding = (isSuccess: boolean, message = lastError ?? 'it gave no reason'): Ending => {
    // It calls a session that it cut short a success.
    const reached = limit ?? (!isSuccess && LIMIT.test(message) ? message : undefined);
    if (reached !== undefined) return { outcome: 'limited', reason: `it stopped itself: ${reached}` };
    return isSuccess && lastError === undefined
      ? { outcome: 'completed' }
      : { outcome: 'errored', message, status };
  };

  return {
    readEvent(json) {
      const event = geminiEvent.safeParse(json).data;
      // Any other event shows that it got over the failure with that status.
      if (event?.type !== 'result' && event?.type !== 'error') status = undefined;
      switch (event?.type) {
        case 'init':
          return { model: event.model };
        case 'tool_use':
          return { commands: [event.parameters.command] };
        case 'error':
          if (LIMIT.test(event.message)) limit = event.message;
          else if (event.severity === 'error') lastError = event.message;
          return undefined;
        case 'result':
          ending = readEnding(event.status === 'success', event.error?.message);
          return { ending, ...readStats(event.stats) };
        default:
          return undefined;
      }
    },
    // Its events leave out retries and the HTTP status.
    readErrorLine(line) {
      const stated = /^\s+(?:status|code): (\d{3}),?$/.exec(line)?.[1];
      if (stated === undefined) {
        return /^Attempt \d+ failed.*Retrying/.test(line) ? { failedRequest: line } : undefined;
      }
      status = Number(stated);
      // The two streams can overtake each other.
      return ending?.outcome === 'errored' ? { ending: { ...ending, status } } : undefined;
    },
  };
}

function readStats(used: z.infer<typeof stats> | undefined): Reading {
  if (!used?.input_tokens) return {};
  // Left to choose, it starts as `auto`, and has a small model route the task to the one that does it.
  const [busiest] = Object.entries(used.models ?? {}).toSorted(
    ([, left], [, right]) => right.total_tokens - left.total_tokens,
  );
  return {
    model: busiest?.[0],
    usage: {
      inputTokens: used.input_tokens,
      cachedInputTokens: used.cached,
      // Its `output_tokens` leaves reasoning out, and its total has it.
      outputTokens: used.total_tokens ? used.total_tokens - used.input_tokens : null,
      cost: null,
    },
  };
}
